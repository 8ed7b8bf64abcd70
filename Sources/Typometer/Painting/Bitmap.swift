/// The pixels of an image. It is compared by identity, so that a file holds each image once.
package final class Bitmap: Hashable, Sendable {
  /// A JPEG file that shows these pixels, and is much smaller to embed.
  package struct JPEG: Sendable {
    package let file: [UInt8]
    package let isGray: Bool

    package init(file: [UInt8], isGray: Bool) { (self.file, self.isGray) = (file, isGray) }
  }

  package let pixels: Pixmap
  package let jpeg: JPEG?

  package init(_ pixels: Pixmap, jpeg: JPEG? = nil) { (self.pixels, self.jpeg) = (pixels, jpeg) }

  package static func == (lhs: Bitmap, rhs: Bitmap) -> Bool { lhs === rhs }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
