@_exported public import TypometerSupport
