import Foundation
import Typometer

/// The room that each text has been offered so far, in the source language.
///
/// Variants show the same texts again and again. Only less room can show a new fault.
struct Offers {
  private struct Key: Hashable {
    let setting: Int
    let isDoubted: Bool
  }

  private var sizes: [Key: [CGSize]] = [:]

  /// Returns whether any text of `part` has less room than it has had before.
  mutating func record(_ part: LayoutPart, isDoubted: Bool) -> Bool {
    var isNew = false
    for (text, setting) in zip(part.texts, part.settings) where text.isJudged {
      let key = Key(setting: setting, isDoubted: isDoubted)
      let size = CGSize(
        width: text.proposal.width ?? .infinity, height: text.proposal.height ?? .infinity)
      // No limit is not more room: the text then grows, and may overflow.
      let isKnown = sizes[key, default: []].contains {
        $0.width <= size.width && $0.height <= size.height
          && $0.width.isFinite == size.width.isFinite && $0.height.isFinite == size.height.isFinite
      }
      guard !isKnown else { continue }
      sizes[key, default: []].append(size)
      isNew = true
    }
    return isNew
  }
}
