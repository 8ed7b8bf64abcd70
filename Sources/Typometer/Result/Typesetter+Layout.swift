extension Typesetter {
  /// Sizes and places a view and everything in it.
  ///
  /// - Parameters:
  ///   - view: The root. If it is several views, they form a column.
  ///   - width: The proposed width; nil asks for the ideal.
  ///   - height: The proposed height; nil asks for the ideal.
  ///   - rules: Whose line metrics and rounding to follow: `ios` for an iPhone's numbers.
  ///   - scale: Pixels per point; nil for the default of the rules.
  ///   - images: The metrics of every named image, and of any symbol that has its own.
  /// - Returns: The root's size and guides, and the frames of the views that have an id.
  /// - Throws: An error with the path of the view at fault, for an unknown font or image, a number
  ///   out of range, a guide cycle, or a limit passed.
  public func layout(
    _ view: some View, width: CGFloat? = nil, height: CGFloat? = nil, rules: TextRules = .exact,
    scale: CGFloat? = nil, images: [String: ImageMetrics] = [:]
  ) throws(TypometerError) -> LayoutResult {
    try layout(
      view, width: width, height: height, rules: rules, scale: scale, images: images, language: nil)
  }

  /// Sizes and places a view in a language, which also sets the layout direction.
  ///
  /// `language` is a BCP 47 tag, or nil for the source language. `strings` translates each text
  /// that has a key.
  public func layout(
    _ view: some View, width: CGFloat? = nil, height: CGFloat? = nil, rules: TextRules = .exact,
    scale: CGFloat? = nil, images: [String: ImageMetrics] = [:], language: String?,
    strings: (any StringTable)? = nil
  ) throws(TypometerError) -> LayoutResult {
    var values = EnvironmentValues(rules: rules, scale: scale, images: images, strings: strings)
    values.setLanguage(language)
    return try layout(AnyView(view), proposal: Proposal(checking: width, height), in: values)
  }

  /// Lays a view out at each type size and in each language, and returns every text that does not
  /// fit, by language and then from the smallest size.
  ///
  /// With no `languages` it checks the source language. Unlike `layout`, it follows iOS by default.
  public func faults(
    in view: some View, width: CGFloat?, height: CGFloat? = nil, rules: TextRules = .ios,
    scale: CGFloat? = nil, images: [String: ImageMetrics] = [:],
    typeSizes: some Sequence<TypeSize> = TypeSize.allCases, languages: [String] = [],
    strings: (any StringTable)? = nil
  ) throws(TypometerError) -> [Fault] {
    let (view, proposal) = (AnyView(view), try Proposal(checking: width, height))
    let values = EnvironmentValues(rules: rules, scale: scale, images: images, strings: strings)
    var faults: [Fault] = []
    for values in values.variants(typeSizes: typeSizes, languages: languages) {
      faults += try layout(view, proposal: proposal, in: values).faults(
        atTypeSize: values.dynamicTypeSize)
    }
    return faults
  }

  /// A `GeometryReader` learns its size from one pass, and shows its content in the next.
  package func layout(_ view: AnyView, proposal: Proposal, in values: EnvironmentValues)
    throws(TypometerError) -> LayoutResult
  {
    var readers = GeometryReaders()
    while true {
      let lowering = Lowering(
        typesetter: self, values: values, proposal: proposal, readers: readers)
      let root = try lowering.lower(root: view)
      var substitutions = Substitutions()
      if values.hidesUnknowns { lowering.collapseUnknowns(under: root, in: &substitutions) }
      let layout = try TreeLayout(
        lowering.tree, root: root, proposal: lowering.proposal, substitutions: substitutions)
      guard let next = try lowering.readers.forNextPass(after: layout) else {
        return LayoutResult(lowering, layout: layout)
      }
      readers = next
    }
  }
}

extension Proposal {
  fileprivate init(checking width: CGFloat?, _ height: CGFloat?) throws(TypometerError) {
    try Limits.viewProposal.check(width?.native, at: "width")
    try Limits.viewProposal.check(height?.native, at: "height")
    self.init(width: width?.native, height: height?.native)
  }
}

extension EnvironmentValues {
  init(
    rules: TextRules, scale: CGFloat?, images: [String: ImageMetrics], strings: (any StringTable)?
  ) {
    self.init()
    (options.rules, options.scale) = (rules, scale?.native)
    if !images.isEmpty { self.images = images }
    if strings != nil { self.strings = strings }
  }

  /// These values in each language, or else as they are, at each type size.
  func variants(typeSizes: some Sequence<TypeSize>, languages: [String]) -> [EnvironmentValues] {
    let sizes = typeSizes.sorted()
    let tags: [String?] = languages.isEmpty ? [nil] : languages
    return tags.flatMap { language in
      sizes.map { size in
        var values = self
        values.setLanguage(language)
        values.dynamicTypeSize = size
        return values
      }
    }
  }
}
