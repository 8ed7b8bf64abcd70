@_exported public import TypometerLayout
@_exported public import TypometerText
