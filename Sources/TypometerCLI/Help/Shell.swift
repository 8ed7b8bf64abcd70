import Foundation
import TypometerScenes

/// A shell, and the script that teaches it to complete commands, flags and named values.
enum Shell: String, CaseIterable {
  case bash
  case zsh
  case fish

  var completions: String {
    switch self {
    case .bash: Self.bashScript
    case .zsh: Self.zshScript
    case .fish: Self.fishScript
    }
  }

  private static var bashScript: String {
    func offer(_ words: [String]) -> String {
      "words=\(singleQuoted(words.joined(separator: " ")))"
    }
    let values = Command.all.flatMap { command in
      command.flags.filter { $0.syntax.placeholder != nil }.map {
        "    \(command.name):\($0.spelling)) \(offer($0.syntax.choices)) ;;"
      }
    }
    let flags = Command.all.map { "    \($0.name):*:-*) \(offer($0.flags.map(\.spelling))) ;;" }
    return """
      _typometer() {
        local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
        # Bash splits --flag=value into three words.
        [[ $word != = ]] || word=
        [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
        case ${COMP_WORDS[1]}:$previous in
      \(values.joined(separator: "\n"))
        esac
        case ${COMP_WORDS[1]}:$previous:$word in
      \(flags.joined(separator: "\n"))
        esac
        ((COMP_CWORD > 1)) || \(offer(Command.all.map(\.name) + Program.flags.map(\.spelling)))
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
      }
      complete -o default -F _typometer typometer

      """
  }

  private static var zshScript: String {
    func specification(_ flag: Flag) -> String {
      let summary = flag.summary.replacingOccurrences(of: "]", with: "\\]")
      guard let placeholder = flag.syntax.placeholder else { return "\(flag.spelling)[\(summary)]" }
      let choices = flag.syntax.choices.joined(separator: " ")
      let action = flag.syntax.isPath ? "_files" : choices.isEmpty ? " " : "(\(choices))"
      return "*\(flag.spelling)=[\(summary)]:\(placeholder):\(action)"
    }
    let commands = Command.all.map { singleQuoted("\($0.name):\($0.summary)") }
    let cases = Command.all.map { command in
      let specifications = (command.flags.map(specification) + ["*:file:_files"]).map(singleQuoted)
      return "  \(command.name)) _arguments -S \(specifications.joined(separator: " \\\n    ")) ;;"
    }
    return """
      #compdef typometer
      if ((CURRENT == 2)); then
        local -a commands=(\(commands.joined(separator: "\n    ")))
        _describe command commands
        return
      fi
      shift words
      ((CURRENT--))
      case $words[1] in
      \(cases.joined(separator: "\n"))
      esac

      """
  }

  private static var fishScript: String {
    func line(_ flag: Flag, when condition: String) -> String {
      let choices = singleQuoted(flag.syntax.choices.joined(separator: " "))
      let value =
        flag.syntax.isPath ? " -r" : flag.syntax.placeholder.map { _ in " -x -a \(choices)" }
      return "-n '\(condition)' -l \(flag.name)\(value ?? "") -d \(singleQuoted(flag.summary))"
    }
    let atStart = "__fish_use_subcommand"
    let commands = Command.all.map {
      "-n \(atStart) -f -a \($0.name) -d \(singleQuoted($0.summary))"
    }
    let flags = Command.all.flatMap { command in
      command.flags.map { line($0, when: "__fish_seen_subcommand_from \(command.name)") }
    }
    return (commands + Program.flags.map { line($0, when: atStart) } + flags)
      .map { "complete -c typometer \($0)\n" }.joined()
  }

  private static func singleQuoted(_ text: String) -> String {
    "'" + text.replacingOccurrences(of: "'", with: "'\\''") + "'"
  }
}

extension FlagSyntax {
  fileprivate var isPath: Bool { if case .path = self { true } else { false } }
}
