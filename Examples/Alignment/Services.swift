import Typometer

struct Flow: Layout {
  var gap: CGFloat = 8

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    frames(of: subviews, width: proposal.width).reduce(CGRect.zero) { $0.union($1) }.size
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) {
    for (subview, frame) in zip(subviews, frames(of: subviews, width: proposal.width)) {
      let origin = CGPoint(x: bounds.minX + frame.minX, y: bounds.minY + frame.minY)
      subview.place(at: origin, proposal: .unspecified)
    }
  }

  private func frames(of subviews: Subviews, width: CGFloat?) -> [CGRect] {
    var next = CGPoint.zero
    var bottom: CGFloat = 0
    return subviews.map { subview in
      let size = subview.sizeThatFits(.unspecified)
      if next.x > 0, next.x + size.width > width ?? .infinity {
        next = CGPoint(x: 0, y: bottom + gap)
      }
      let frame = CGRect(origin: next, size: size)
      next.x = frame.maxX + gap
      bottom = max(bottom, frame.maxY)
      return frame
    }
  }
}

struct Services: View {
  var body: some View {
    Flow {
      ForEach(["Fuel", "Showers", "Laundry", "Slipway", "Wi-Fi"], id: \.self) { name in
        Text(name).id(name).padding(6).background(.mint, in: RoundedRectangle(cornerRadius: 8))
      }
    }
  }
}
