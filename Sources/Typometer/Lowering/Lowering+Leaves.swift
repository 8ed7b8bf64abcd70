/// A text as it is written, and where. It is kept so that it can be translated again.
struct DeclaredText {
  let text: Text
  let scope: Scope
  var resolved: ResolvedText
  /// What a control has set in place of the text's own.
  var weight: FontWeight?
  /// Why the text is in the system font instead of its own, if it is.
  var fontDoubt: Doubt?
}

extension Lowering {
  func add(_ leaf: PaintedLeaf, in scope: Scope) throws(TypometerError) -> NodeID {
    let (kind, content): (NodeKind, PlacedView.Content)
    do {
      (kind, content) = try leaf.lowered(in: scope.inherited.values)
    } catch {
      _ = try tolerate(error, in: scope)
      (kind, content) = (.box(.flexible), .nothing)
    }
    let node = try add(kind, in: scope)
    details[node].leaf = .painted(content)
    return node
  }

  func add(_ image: Image, in scope: Scope) throws(TypometerError) -> NodeID {
    let sized = try size(image, in: scope.inherited.values, at: scope)
    let node = try add(.box(sized.box(isResizable: image.isResizable)), in: scope)
    let content = image.content(in: scope.inherited.values)
    details[node].leaf = if case .image(nil) = content { blankImage } else { .painted(content) }
    if sized.isEstimated || sized.doubt != nil {
      changeNotes(of: node) {
        $0.isEstimated = true
        $0.placeholderName = sized.doubt?.name
      }
    }
    return node
  }

  func add(_ written: Text, of view: AnyView, in scope: Scope) throws(TypometerError) -> NodeID {
    var text = written
    if !lookupsByID.isEmpty, let lookup = view.ids.compactMap({ lookupsByID[$0] }).first {
      text = Text(lookup)
      text.settings = written.settings
    }
    let resolved = try resolve(text, in: scope.inherited.values, at: scope)
    textBytes += resolved.byteCount
    guard textBytes <= Limits.layoutTextBytes else {
      throw TypometerError(
        kind: .limitExceeded, path: path(of: scope),
        message: "the texts have more bytes in all than the limit of \(Limits.layoutTextBytes)")
    }
    let node = try add(.measured(declaredTexts.count), in: scope)
    details[node].leaf = .text(declaredTexts.count)
    declaredTexts.append(DeclaredText(text: text, scope: scope, resolved: resolved))
    return node
  }

  /// The texts in `subview`, as indices into `declaredTexts`.
  func textIndices(in subview: Subview) -> [Int] {
    var (indices, pending) = ([Int](), [subview.node])
    while let node = pending.popLast() {
      if case .text(let index) = details[node].leaf { indices.append(index) }
      pending += tree.children(of: node)
    }
    return indices
  }

  /// For a control that learns which of its options is selected only once they are lowered.
  func setWeight(_ weight: FontWeight, ofTextsIn subview: Subview) {
    for index in textIndices(in: subview) {
      declaredTexts[index].resolved.replaceAttributes { $0.weight = weight }
      declaredTexts[index].weight = weight
    }
  }

  /// The height of one line in the font of `values`, and the distance between two baselines.
  func lineHeightAndLeading(in values: EnvironmentValues) -> (CGFloat, CGFloat) {
    var options = values.options
    (options.lineLimit, options.lineSpacing) = (nil, 0)
    // An unknown font is reported by the text that uses it.
    guard
      let text = try? typesetter.prepare(
        "x\nx", attributes: values.textAttributes, options: options)
    else { return (values.pointSize * IOS.lineHeight, values.pointSize * IOS.lineHeight) }
    let lines = typesetter.measure(text)
    let leading = lines.lastBaseline - lines.firstBaseline
    let line = options.pixelGrid.nearest(lines.height - leading)
    return (line, max(leading, line))
  }

  func prepareTexts() throws(TypometerError) {
    let widthFactor = rootValues.widthFactor
    texts.reserveCapacity(declaredTexts.count)
    for index in declaredTexts.indices {
      texts.append(try leaf(for: &declaredTexts[index], widthFactor: widthFactor))
    }
    tree.measuredLeaves = texts
  }

  /// The text at `index`, with the language, strings and treatment of unknowns that `root` has.
  func leaf(forTextAt index: Int, under root: EnvironmentValues) throws(TypometerError) -> TextLeaf
  {
    var declared = declaredTexts[index]
    var values = declared.scope.values
    values.adoptLanguageAndSettings(of: root, inPlaceOf: rootValues)
    declared.resolved = try resolve(declared.text, in: values, at: declared.scope)
    if let weight = declared.weight { declared.resolved.replaceAttributes { $0.weight = weight } }
    return try leaf(for: &declared, widthFactor: root.widthFactor)
  }

  private func resolve(_ text: Text, in values: EnvironmentValues, at scope: Scope)
    throws(TypometerError) -> ResolvedText
  {
    do {
      return try ResolvedText(text, in: values) { (image, values) throws(TypometerError) in
        try size(image, in: values, at: scope)
      }
    } catch {
      throw error.path.isEmpty ? error.within(path(of: scope)) : error
    }
  }

  private func leaf(for text: inout DeclaredText, widthFactor: ((PreparedText) -> Double)?)
    throws(TypometerError) -> TextLeaf
  {
    if text.fontDoubt == nil {
      do {
        return try TextLeaf(text.resolved, widthFactor: widthFactor, typesetter: typesetter)
      } catch {
        text.fontDoubt = try tolerate(error, in: text.scope, at: text.resolved.source)
      }
    }
    var resolved = text.resolved
    resolved.doubts += text.fontDoubt.map { [$0] } ?? []
    resolved.replaceAttributes { attributes in
      if (try? attributes.validate()) == nil { attributes = Font.body.attributes }
      (attributes.font, attributes.fallback) = (TextAttributes.systemFont, nil)
    }
    do {
      return try TextLeaf(resolved, widthFactor: widthFactor, typesetter: typesetter)
    } catch {
      throw error.within(path(of: text.scope))
    }
  }

  private func size(_ image: Image, in values: EnvironmentValues, at scope: Scope)
    throws(TypometerError) -> SizedImage
  {
    do {
      return try image.sized(in: values)
    } catch {
      var standIn = SizedImage.unknown(in: values)
      // The frame decides how much room it takes, whatever its own size.
      if error.kind == .unknownImage, image.isResizable, scope.isInFixedFrame { return standIn }
      standIn.doubt = try tolerate(error, in: scope)
      return standIn
    }
  }
}
