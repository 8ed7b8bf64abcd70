package import Typometer
package import TypometerIO

extension Workers<Typesetter> {
  /// Workers that share `fonts`, each with a typesetter of its own.
  package init(count: Int? = nil, fonts: FontLibrary) {
    self.init(count: count) { Typesetter(fonts: fonts) }
  }
}
