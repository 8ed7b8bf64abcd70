extension Array {
  /// Like `init(capacity:initializingWith:)`, which is not specialised across modules and so looks
  /// up its storage's type on every call.
  @inline(__always)
  init(reserving capacity: Int, fill: (inout OutputSpan<Element>) -> Void) {
    self = []
    append(addingCapacity: capacity, initializingWith: fill)
  }
}
