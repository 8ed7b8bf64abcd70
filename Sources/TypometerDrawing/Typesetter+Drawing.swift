public import Foundation
public import Typometer

extension Typesetter {
  /// Lays out a view and draws it.
  ///
  /// - Parameters:
  ///   - view: The view. It is proposed the stated size, and is centred in it.
  ///   - format: The kind of file to make. A pixel of a PDF is one point of its page.
  ///   - width: The picture's width in pixels; nil for the view's own.
  ///   - height: The picture's height in pixels; nil for the view's own.
  ///   - scale: Pixels per point.
  ///   - showsGuides: Whether to add frames, guides and labels. They need a margin, so the view
  ///     shrinks to keep the stated size.
  /// - Returns: The contents of the file.
  /// - Throws: What `layout` throws, or an error for a size that is over a limit.
  public func draw(
    _ view: some View, as format: PictureFormat, width: Int? = nil, height: Int? = nil,
    scale: Double = 1, showsGuides: Bool = false
  ) throws -> Data {
    var size = try PictureSize(width: width, height: height, scale: scale)
    let layout = try layout(
      view, width: size.width.map { CGFloat($0 / scale) },
      height: size.height.map { CGFloat($0 / scale) }, scale: CGFloat(scale))
    if showsGuides, size.isStated { size.scale = nil }
    return try draw(layout, as: format, size: size, showsGuides: showsGuides)
  }

  /// Draws a finished layout.
  ///
  /// - Parameters:
  ///   - layout: The layout, which is centred in the stated size.
  ///   - format: The kind of file to make. A pixel of a PDF is one point of its page.
  ///   - width: The picture's width in pixels; nil to follow the layout.
  ///   - height: The picture's height in pixels; nil to follow the layout.
  ///   - scale: Pixels per point; nil for as many as fit the stated size, or else 1.
  ///   - showsGuides: Whether to add frames, guides and labels.
  /// - Returns: The contents of the file.
  /// - Throws: An error for a size that is over a limit.
  public func draw(
    _ layout: LayoutResult, as format: PictureFormat, width: Int? = nil, height: Int? = nil,
    scale: Double? = nil, showsGuides: Bool = false
  ) throws -> Data {
    let size = try PictureSize(width: width, height: height, scale: scale)
    return try draw(layout, as: format, size: size, showsGuides: showsGuides)
  }

  /// Draws a measured text.
  ///
  /// - Parameters:
  ///   - text: The text, which is centred in the stated size.
  ///   - format: The kind of file to make. A pixel of a PDF is one point of its page.
  ///   - width: The picture's width in pixels; nil to follow the text.
  ///   - height: The picture's height in pixels; nil to follow the text.
  ///   - scale: Pixels per point; nil for as many as fit the stated size, or else 1.
  ///   - showsGuides: Whether to add the text's box, its baselines and a caption.
  /// - Returns: The contents of the file.
  /// - Throws: An error for a size that is over a limit.
  public func draw(
    _ text: TextMeasurement, as format: PictureFormat, width: Int? = nil, height: Int? = nil,
    scale: Double? = nil, showsGuides: Bool = false
  ) throws -> Data {
    let size = try PictureSize(width: width, height: height, scale: scale)
    let picture = try illustrator(showsGuides: showsGuides).picture(of: [TextSample(text)])
    return Data(try size.canvas(for: picture, centering: picture.bounds).encoded(as: format))
  }

  private func draw(
    _ layout: LayoutResult, as format: PictureFormat, size: PictureSize, showsGuides: Bool
  ) throws -> Data {
    let picture = try illustrator(showsGuides: showsGuides).picture(of: layout)
    // What spills out of the root, such as a shadow, must not move it within a stated size.
    let subject = showsGuides ? picture.bounds : TextRect(CGRect(origin: .zero, size: layout.size))
    return Data(try size.canvas(for: picture, centering: subject).encoded(as: format))
  }

  private func illustrator(showsGuides: Bool) -> Illustrator {
    Illustrator(typesetter: self, options: .init(annotations: showsGuides ? .guides : .none))
  }
}

/// The size that a caller states for a picture, in pixels.
private struct PictureSize {
  let width: Double?
  let height: Double?
  var scale: Double?

  var isStated: Bool { width != nil || height != nil }

  init(width: Int?, height: Int?, scale: Double?) throws(TypometerError) {
    (self.width, self.height, self.scale) = (width.map(Double.init), height.map(Double.init), scale)
    let side = NumberRange(from: 1, through: Limits.pictureSide)
    try side.check(self.width, at: "width")
    try side.check(self.height, at: "height")
    try Limits.pixelScale.check(scale, at: "scale")
  }

  func canvas(for picture: Picture, centering subject: TextRect) throws(TypometerError) -> Canvas {
    guard isStated else { return try Canvas(picture, scale: scale ?? 1) }
    let fits = [
      width.map { $0 / max(1, subject.width) }, height.map { $0 / max(1, subject.height) },
    ]
    let scale = scale ?? fits.compactMap(\.self).min() ?? 1
    // The margin is a whole number of pixels, which keeps edges sharp.
    func extent(_ stated: Double?, _ own: Double) -> (margin: Double, length: Double) {
      let pixels = stated ?? max(1, (own * scale - fitTolerance).rounded(.up))
      return (((pixels - own * scale) / 2).rounded(.towardZero) / scale, pixels / scale)
    }
    let (across, down) = (extent(width, subject.width), extent(height, subject.height))
    let viewBox = TextRect(
      x: subject.x - across.margin, y: subject.y - down.margin, width: across.length,
      height: down.length)
    return try Canvas(picture, viewBox: viewBox, scale: scale)
  }
}
