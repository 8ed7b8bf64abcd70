/// The columns or the rows of a grid, while their lengths are being found.
///
/// A track is open while it holds an unmeasured single cell of the priority being served. Totals
/// are kept up to date, as summing afresh for each group would be quadratic in a long grid.
final class GridTracks {
  private struct Track {
    var length = 0.0
    var singleCells = 0
    var unmeasuredCells = 0
    /// The unmeasured single cells of the priority being served.
    var openCells = 0
  }

  private var tracks: [Track]
  private let gaps: [Double]
  private let offered: Double?
  /// The proposed length less all gaps.
  private let room: Double
  private var openCount = 0
  private var openLength = 0.0
  private var closedLength = 0.0
  private var share = 0.0

  init(gaps: [Double], offered: Double?) {
    tracks = Array(repeating: Track(), count: gaps.count + 1)
    self.gaps = gaps
    self.offered = offered
    room = (offered ?? 0) - gaps.reduce(0, +)
  }

  var indices: Range<Int> { tracks.indices }

  /// Where each track starts.
  var starts: [Double] {
    zip(tracks, gaps).reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.0.length + $1.1) }
  }

  /// The length of some tracks and the gaps between them.
  func slot(_ range: Range<Int>) -> Double {
    range.reduce(innerGaps(range)) { $0 + tracks[$1].length }
  }

  func addCell(covering range: Range<Int>) {
    guard range.count == 1 else { return }
    tracks[range.lowerBound].singleCells += 1
    tracks[range.lowerBound].unmeasuredCells += 1
  }

  /// Notes that the priority of the cell covering `range` is now being served.
  func openCell(covering range: Range<Int>) {
    guard range.count == 1 else { return }
    update(range.lowerBound) { $0.openCells += 1 }
  }

  /// Notes that the cell covering `range` has been measured.
  func closeCell(covering range: Range<Int>) {
    guard range.count == 1 else { return }
    update(range.lowerBound) {
      $0.openCells -= 1
      $0.unmeasuredCells -= 1
    }
  }

  /// Fixes what each open track may have while the next group of cells is measured.
  func divideRoom(isHighestPriority: Bool) {
    share = (room - closedLength - (isHighestPriority ? 0 : openLength)) / Double(max(openCount, 1))
  }

  func offer(toCellCovering range: Range<Int>, isUnsized: Bool) -> Double? {
    guard let offered else { return nil }
    if isUnsized { return slot(range) }
    if offered.isInfinite { return offered }
    return max(slot(range), range.count == 1 ? share : roomForSpan(range))
  }

  func grow(singleCellCovering range: Range<Int>, toFit length: Double) {
    guard range.count == 1 else { return }
    update(range.lowerBound) { $0.length = max($0.length, length) }
  }

  /// Widens the tracks of a span equally until it fits: those with unmeasured cells, or else those
  /// with no single cell, or else all.
  func grow(span range: Range<Int>, toFit length: Double) {
    let excess = length.less(slot(range))
    guard range.count > 1, excess > 0 else { return }
    let preferences = [
      range.filter { tracks[$0].unmeasuredCells > 0 }, range.filter { tracks[$0].singleCells == 0 },
    ]
    let growing = preferences.first { !$0.isEmpty } ?? Array(range)
    for index in growing { update(index) { $0.length += excess / Double(growing.count) } }
  }

  private func roomForSpan(_ range: Range<Int>) -> Double {
    let allTracks = closedLength + share * Double(openCount)
    let ownTracks = range.reduce(0) { $0 + (tracks[$1].openCells > 0 ? share : tracks[$1].length) }
    return room + innerGaps(range) - (allTracks - ownTracks)
  }

  private func innerGaps(_ range: Range<Int>) -> Double { gaps[range.dropLast()].reduce(0, +) }

  private func update(_ index: Int, _ change: (inout Track) -> Void) {
    count(tracks[index], times: -1)
    change(&tracks[index])
    count(tracks[index], times: 1)
  }

  private func count(_ track: Track, times sign: Int) {
    if track.openCells > 0 {
      openCount += sign
      openLength += Double(sign) * track.length
    } else {
      closedLength += Double(sign) * track.length
    }
  }
}
