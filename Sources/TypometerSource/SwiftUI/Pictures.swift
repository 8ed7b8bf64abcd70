import Foundation
import Typometer

// From values to images, colours and shapes.
extension Interpreter {
  /// `Image(call)`.
  func image(_ call: Call) -> Image {
    // Which picture is shown hardly changes a layout, and is not worth a variant.
    with(\.isCosmetic, true) {
      guard let first = call[0] else { return Image("Image") }
      if call.firstLabel == "size", let size = numbers(in: first, as: "CGSize", at: call.place) {
        return Image(size: CGSize(width: size[0], height: size[1]))
      }
      guard call.firstLabel?.hasPrefix("system") == true else {
        return image(for: first, at: call.place)
      }
      return Image(systemName: first.plainText ?? first.spelling)
    }
  }

  /// An image that the asset catalogs lack has no known size, which the layout reports.
  func image(for value: Value, at place: Place) -> Image {
    if case .image(let image) = coerce(value, to: systemType("Image"), at: place).current {
      return image
    }
    if value.unknown?.name.lowercased().contains("icon") == true {
      return Image(systemName: value.spelling)
    }
    let step = value.term?.steps.last
    let written = value.plainText ?? step?.arguments?.first?.value.plainText ?? step?.name
    let name = written.flatMap(resources.imageName) ?? written ?? value.spelling
    return resources.symbolNames.contains(name) ? Image(systemName: name) : Image(name)
  }

  /// A colour, a gradient or another style; nil if it is unknown.
  func paint(for value: Value, at place: Place) -> Paint? {
    let resolved = coerce(value, to: systemType("Color"), at: place)
    if case .view(let view, _) = resolved.current { return Paint(view: view) }
    guard let term = resolved.current.term, let first = term.steps.first else { return nil }
    let opacity = first["opacity"]?.double ?? 1
    var paint: Paint?
    if let red = first["red"]?.double, let green = first["green"]?.double,
      let blue = first["blue"]?.double
    {
      paint = Paint(Color(red: red, green: green, blue: blue, opacity: opacity))
    } else if let white = first["white"]?.double {
      paint = Paint(Color(white: white, opacity: opacity))
    } else {
      // `Color("Tile")`, `Color(.systemGray)` and `Color.red` all come down to one name.
      let inner = first.arguments?.first?.value
      let name = inner?.plainText ?? inner?.caseName ?? first.name
      paint = Table.paints[name] ?? resources.color(named: name).map { Paint($0) }
    }
    return term.steps.dropFirst().reduce(paint) { paint, step in
      step.name == "opacity" ? step[nil]?.double.flatMap { paint?.opacity($0) } ?? paint : paint
    }
  }

  /// The colours of a gradient, evenly spaced, whatever stops it was given.
  func gradient(for value: Value, at place: Place) -> Gradient? {
    guard case .array(let stops) = value.term?.steps.first?.arguments?.first?.value ?? value,
      !stops.isEmpty
    else { return nil }
    return Gradient(
      colors: stops.map { color(for: $0.term?.steps.first?["color"] ?? $0, at: place) })
  }

  func color(for value: Value, at place: Place) -> Color {
    paint(for: value, at: place)?.color.map {
      Color(red: $0.red, green: $0.green, blue: $0.blue, opacity: $0.opacity)
    } ?? .unknown
  }

  /// A shape that is not SwiftUI's own takes what it is offered, as all do, and is not drawn.
  func shape(for value: Value, at place: Place) -> AnyView {
    if case .view(let view, _) = value { return view }
    switch value.term?.steps.first {
    case let step? where step.name == "rect":
      return AnyView(RoundedRectangle(cornerRadius: step["cornerRadius"]?.double ?? 0))
    case let step? where step.name == "circle": return AnyView(Circle())
    case let step? where step.name == "capsule": return AnyView(Capsule())
    default: return AnyView(Rectangle().opacity(0.15)).source(place.source)
    }
  }
}
