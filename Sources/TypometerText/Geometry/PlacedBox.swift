/// Where an inline box is shown.
public struct PlacedBox: Hashable, Sendable {
  /// The position of the box's span among those that the text was prepared from.
  public let spanIndex: Int
  /// The box's rectangle in the text's own.
  public let frame: TextRect
}

extension Typesetter {
  /// The inline boxes that a measurement shows, in the order of their spans.
  public func boxes(of measurement: TextMeasurement) -> [PlacedBox] {
    guard let text = measurement.fitted, text.hasBoxes else { return [] }
    let boxes = measurement.placedLines.flatMap { line in
      placeRuns(of: line, in: text).compactMap { placed -> PlacedBox? in
        guard placed.run.kind == .box, let box = text.analysis.boxes[placed.run.span] else {
          return nil
        }
        let top = line.baseline - placed.font.baselineOffset - box.baseline
        return PlacedBox(
          spanIndex: Int(placed.run.span),
          frame: TextRect(x: placed.x, y: top, width: box.width, height: box.height))
      }
    }
    return boxes.sorted { $0.spanIndex < $1.spanIndex }
  }
}
