internal import CTypometerICU

/// One of ICU's break iterators.
///
/// With its data linked in, ICU fails only for want of memory, which Swift treats as fatal too.
final class BreakIterator {
  private let handle: OpaquePointer

  private init(_ handle: OpaquePointer?) {
    guard let handle else { fatalError("ICU could not open a break iterator") }
    self.handle = handle
  }

  deinit { typometer_break_iterator_close(handle) }

  static func graphemes() -> BreakIterator { BreakIterator(typometer_grapheme_iterator_open()) }

  static func words() -> BreakIterator { BreakIterator(typometer_word_iterator_open()) }

  static func lines(locale: String) -> BreakIterator {
    BreakIterator(typometer_line_iterator_open(locale))
  }

  /// The ICU locale of strict line breaks for `language`, or for none in particular.
  static func lineLocale(language: String?, keepsPhrases: Bool) -> String {
    // ICU finds phrases only where the language is Japanese.
    keepsPhrases ? "\(language ?? "ja")@lb=strict;lw=phrase" : "\(language ?? "")@lb=strict"
  }

  /// Sets `mark` in `marks` at each boundary of `text` after the first.
  func markBoundaries(of text: [UInt16], in marks: inout [UInt8], with mark: UInt8) {
    precondition(marks.count > text.count)
    guard typometer_mark_boundaries(handle, text, Int32(text.count), &marks, mark) else {
      fatalError("ICU ran out of memory")
    }
  }
}
