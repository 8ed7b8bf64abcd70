/// A text of nothing but spaces and ASCII's visible characters.
struct PlainASCII {
  static var bytes: ClosedRange<UInt8> { 0x20...0x7E }

  /// Latin, or 0 if the text has no letter.
  let script: UInt32

  /// Nil if `text` is empty or holds anything else.
  init?(_ text: Span<UInt8>) {
    // No early exit, so that the loop is vectorised.
    var (others, letters) = (0 as UInt8, 0 as UInt8)
    for offset in text.indices {
      others |= Self.bytes.contains(text[offset]) ? 0 : 1
      letters |= (text[offset] | 0x20) &- UInt8(ascii: "a") < 26 ? 1 : 0
    }
    guard others == 0, !text.isEmpty else { return nil }
    script = letters != 0 ? Script.latin : 0
  }
}
