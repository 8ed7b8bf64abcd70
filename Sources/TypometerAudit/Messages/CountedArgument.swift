extension Message {
  /// What a plural outside any substitution counts: the first number that it prints.
  var firstNumber: Rendition.Argument? {
    switch self {
    case .format(let format):
      var next = 0
      let arguments = FormatString(format).parts.compactMap { part -> Rendition.Argument? in
        guard case .argument(let specifier, let position) = part else { return nil }
        if position == nil { next += 1 }
        return Rendition.Argument(position: position ?? next, type: specifier.type)
      }
      return arguments.firstNumber
    case .choice(_, let forms):
      // `other` is the form least likely to leave its number out.
      let others = forms.lazy.filter { $0.key != Self.otherForm }.compactMap(\.value.firstNumber)
      return forms[Self.otherForm]?.firstNumber ?? others.min()
    case .substituting(let message, _):
      return message.firstNumber
    }
  }
}

extension Collection<Rendition.Argument> {
  /// The first integer, or else the first floating-point number.
  var firstNumber: Rendition.Argument? {
    filter { $0.type == .integer }.min() ?? filter { $0.type == .number }.min()
  }
}
