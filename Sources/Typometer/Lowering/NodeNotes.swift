/// What the result says of a node, beyond what the engine knows.
struct NodeNotes {
  /// The word for a control or the like, in place of that of the node which it comes down to.
  var kind: String?
  var ids: [String] = []
  var doubts: [Doubt] = []
  /// From the innermost.
  var effects: [PaintEffect] = []
  var placeholderName: String?
  var scrollAxes: Axis.Set = []
  /// Whether the node's contents are sized by it alone, so that doubts around it do not reach them.
  var stopsDoubts = false
  /// Whether the nodes inside are the system's, as far as those that are `isContent`.
  var isControl = false
  /// Whether the node is a caller's view, which a container has taken in.
  var isContent = false
  var isListRow = false
  /// Whether the node sets a control's own parts beside its label, which an app cannot change.
  var isControlRow = false
  /// Whether the node only draws a control, and means nothing to a reader of the result.
  var isDecoration = false
  /// Whether the node is a row or a bar, whose layout does not depend on its neighbours.
  var isPart = false
  /// Whether the node is made to be the whole of a screen.
  var fillsScreen = false
  /// Whether the node's text is not for reading as it is laid out.
  var isRedacted = false
  var isEstimated = false
}
