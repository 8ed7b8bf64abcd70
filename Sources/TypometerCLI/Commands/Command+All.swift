extension Command {
  /// Every command, in the order that help lists them.
  static let all: [Command] = [
    measure,
    scale,
    layout,
    audit,
    fonts,
    manual,
    completions,
  ]
}
