@_exported public import TypometerSupport

// Re-exported, not aliased to `Double`: an alias turns ambiguous once a user imports Foundation.
@_exported public import struct Foundation.CGFloat
@_exported public import struct Foundation.CGPoint
@_exported public import struct Foundation.CGRect
@_exported public import struct Foundation.CGSize
