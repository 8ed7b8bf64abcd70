/// Reads glyphs' shapes, and remembers them. Not Sendable, since FreeType's faces are not.
package final class GlyphShapes {
  /// A glyph of a face at one point of its design space.
  package struct Key: Hashable, Sendable {
    fileprivate let face: Face
    fileprivate let coordinates: [Double]
    fileprivate let glyph: Int

    package init(_ glyph: Int, of font: FontInstance) {
      (face, coordinates, self.glyph) = (font.face, font.coordinates, glyph)
    }
  }

  private var readers = BoundedCache<Face, GlyphReader?>(capacity: 64)
  private var shapes = BoundedCache<Key, GlyphShape>(capacity: 8192)

  package init() {}

  package subscript(key: Key) -> GlyphShape {
    if let shape = shapes[key] { return shape }
    let reader = readers[key.face] ?? readers.insert(try? GlyphReader(key.face), for: key.face)
    let shape = reader?.shape(of: key.glyph, at: key.coordinates)
    return shapes.insert(shape ?? .layers([]), for: key)
  }
}
