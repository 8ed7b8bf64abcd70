/// What the result says of a node, beyond what the engine knows.
struct NodeNotes {
  /// The name that results give this node, such as `toggle`, in place of that of its `NodeKind`.
  var kind: String?
  var ids: [String] = []
  var doubts: [Doubt] = []
  /// From the innermost.
  var effects: [PaintEffect] = []
  var placeholderName: String?
  var scrollAxes: Axis.Set = []
  /// Whether the node's contents are sized by it alone, so that doubts around it do not reach them.
  var stopsDoubts = false
  /// Whether this is a control. The nodes inside are its own parts, down to those marked
  /// `isContent`.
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
