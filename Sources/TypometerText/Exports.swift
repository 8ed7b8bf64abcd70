@_exported public import TypometerFonts
@_exported public import TypometerSupport
