/// The candidate that takes the fewest edits to reach from `word`, in any letter case.
///
/// Nil if every candidate is so far away that naming one would only mislead.
package func nearestWord(to word: String, among candidates: some Sequence<String>) -> String? {
  // No valid word is this long, and the comparison is quadratic.
  let typed = Array(String(word.unicodeScalars.prefix(100)).lowercased().unicodeScalars)
  var nearest: (word: String, distance: Int)?
  for candidate in candidates {
    let valid = Array(candidate.lowercased().unicodeScalars)
    // A word that was only cut short is as near as one with a single slip.
    let isCutShort = typed.count > 2 && valid.starts(with: typed)
    let distance = min(editDistance(typed, valid), isCutShort ? 1 : .max)
    let isPlausible = distance <= max(typed.count, valid.count) / 2
    if isPlausible, distance < nearest?.distance ?? .max { nearest = (candidate, distance) }
  }
  return nearest?.word
}

/// Insertions, deletions, replacements and swaps of neighbours each count as one edit.
private func editDistance(_ first: [Unicode.Scalar], _ second: [Unicode.Scalar]) -> Int {
  var previous = Array(0...second.count)
  var beforePrevious = previous
  for i in first.indices {
    var row = [i + 1]
    for j in second.indices {
      let replacing = previous[j] + (first[i] == second[j] ? 0 : 1)
      let isSwap = i > 0 && j > 0 && first[i] == second[j - 1] && first[i - 1] == second[j]
      let swapping = isSwap ? beforePrevious[j - 1] + 1 : .max
      row.append(min(replacing, swapping, previous[j + 1] + 1, row[j] + 1))
    }
    (beforePrevious, previous) = (previous, row)
  }
  return previous[second.count]
}
