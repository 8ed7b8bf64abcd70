public import Foundation

/// The name of an image in an asset catalog, as in the symbols that Xcode generates.
public struct ImageResource: Hashable, Sendable {
  let name: String

  /// Creates the resource for the image that has `name` in the table given to `layout`.
  public init(name: String, bundle: Bundle? = nil) { self.name = name }
}

/// The room that an image or a symbol takes.
public struct Image: View, BuiltInView, Sendable {
  /// How large a symbol is beside its text.
  public enum Scale: String, CaseIterable, Sendable {
    /// About four fifths of the medium size.
    case small
    /// The default.
    case medium
    /// About 1.3 times the medium size.
    case large
  }

  package enum Source: Sendable {
    case size(CGSize)
    case named(String)
    case symbol(String)
  }

  package let source: Source
  private(set) var isResizable = false
  /// The pixels that pictures show, if the image has any.
  package var bitmap: Bitmap?

  /// Creates an image of `size`, in points.
  public init(size: CGSize) { source = .size(size) }

  /// Creates an image whose metrics, in points, are under `name` in the table given to `layout`.
  public init(_ name: String) { source = .named(name) }

  /// Creates the image that `resource` names.
  public init(_ resource: ImageResource) { self.init(resource.name) }

  /// Creates an image that VoiceOver skips, which is `Image(name)` to a layout.
  public init(decorative name: String) { self.init(name) }

  /// Creates an SF Symbol. An entry in the table given to `layout`, in ems, replaces its own box.
  public init(systemName: String) { source = .symbol(systemName) }

  /// This image, taking the size proposed to it. Its own size becomes its ideal.
  public func resizable() -> Image {
    var image = self
    image.isResizable = true
    return image
  }

  /// The image.
  public var body: AnyView { AnyView(content: .image(self)) }
}

/// The size of a named image in points, or of a symbol in ems.
public struct ImageMetrics: Hashable, Sendable {
  /// The width.
  public var width: CGFloat
  /// The height.
  public var height: CGFloat
  /// The distance from the top to the baseline, for an image that has one.
  public var baseline: CGFloat?

  /// Creates metrics. Without a baseline, an image stands on its bottom edge.
  public init(width: CGFloat, height: CGFloat, baseline: CGFloat? = nil) {
    self.width = width
    self.height = height
    self.baseline = baseline
  }
}

private enum ImageScaleKey: EnvironmentKey {
  static let defaultValue: Image.Scale? = nil
}

extension EnvironmentValues {
  /// Nil unless a view has chosen one.
  var imageScale: Image.Scale? {
    get { self[ImageScaleKey.self] }
    set { self[ImageScaleKey.self] = newValue }
  }
}

extension View {
  /// Sets how large symbols are beside their text.
  public func imageScale(_ scale: Image.Scale) -> some View {
    transformingEnvironment { $0.imageScale = scale }
  }
}
