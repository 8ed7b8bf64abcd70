import TypometerIO

extension Command {
  static let manual = Command(
    name: "manual", operands: "", summary: "Print the manual page",
    details: "It is in roff, for man to show or for a package to install.", sections: [],
    examples: ["typometer manual | man -l -"]
  ) { arguments in
    try arguments.allowOperands(atMost: 0)
    try Console.write(ManualPage.text)
    return .done
  }

  static let completions = Command(
    name: "completions", operands: "SHELL", summary: "Print a shell's completion script",
    details: "SHELL is bash, zsh or fish.", sections: [],
    examples: ["typometer completions fish > ~/.config/fish/completions/typometer.fish"]
  ) { arguments in
    let name = try arguments.soleOperand("a shell: bash, zsh or fish")
    try Console.write(JSONValue.string(name).asNamed("shell", Shell.self).completions)
    return .done
  }
}
