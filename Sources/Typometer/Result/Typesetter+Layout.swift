extension Typesetter {
  /// Sizes and places a view and everything in it.
  ///
  /// - Parameters:
  ///   - view: The root. If it is several views, they form a column.
  ///   - width: The proposed width; nil asks for the ideal.
  ///   - height: The proposed height; nil asks for the ideal.
  ///   - rules: Whose line metrics and rounding to follow: `ios` for an iPhone's numbers.
  ///   - scale: Pixels per point; nil for the default of the rules.
  ///   - images: The metrics of every named image and symbol in the view.
  /// - Returns: The root's size and guides, and the frames of the views that have an id.
  /// - Throws: An error with the path of the view at fault, for an unknown font or image, a number
  ///   out of range, an id used twice, a guide cycle, or a limit passed.
  public func layout(
    _ view: some View, width: CGFloat? = nil, height: CGFloat? = nil, rules: TextRules = .exact,
    scale: CGFloat? = nil, images: [String: ImageMetrics] = [:]
  ) throws(TypometerError) -> LayoutResult {
    try Limits.viewProposal.check(width?.native, at: "width")
    try Limits.viewProposal.check(height?.native, at: "height")
    var values = EnvironmentValues()
    values.options.rules = rules
    values.options.scale = scale?.native
    return try layout(
      AnyView(view), proposal: Proposal(width: width?.native, height: height?.native), in: values,
      images: images)
  }

  package func layout(
    _ view: AnyView, proposal: Proposal, in values: EnvironmentValues,
    images: [String: ImageMetrics] = [:], replacing replacement: TextReplacement? = nil
  ) throws(TypometerError) -> LayoutResult {
    let lowering = Lowering(typesetter: self, images: images, replacement: replacement)
    let root = try lowering.lower(root: view, in: values)
    return LayoutResult(
      lowering, layout: try TreeLayout(lowering.tree, root: root, proposal: proposal))
  }
}
