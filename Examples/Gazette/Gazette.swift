// Makes a social card and a one-page PDF, in German and Arabic, whose text flows round a picture.
//
// usage: TYPOMETER_EXAMPLES=1 swift run Gazette FOLDER [PNG or JPEG]
import Foundation
import Typometer
import TypometerDrawing

@main enum Gazette {
  static func main() {
    do {
      let arguments = CommandLine.arguments.dropFirst().map { URL(filePath: $0) }
      try write(to: arguments.first ?? .currentDirectory(), photo: arguments.dropFirst().first)
    } catch {
      FileHandle.standardError.write(Data("Gazette: \(error)\n".utf8))
      exit(1)
    }
  }

  static func write(to folder: URL, photo: URL?) throws {
    let typesetter = Typesetter(fonts: FontLibrary())
    let picture = try Image(
      data: photo.map { try Data(contentsOf: $0) }
        ?? typesetter.draw(Sunset(), as: .png, width: 600, height: 600, scale: 3))

    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try typesetter.draw(Card(picture: picture), as: .png, width: 1200, height: 630, scale: 2)
      .write(to: folder.appending(path: "card.png"))
    // A4, in points.
    try typesetter.draw(Page(picture: picture), as: .pdf, width: 595, height: 842)
      .write(to: folder.appending(path: "page.pdf"))
  }
}

/// A justified column that flows round a square picture in its leading corner.
struct Column: View {
  let story: Story
  let picture: Image
  let width: CGFloat
  let size: CGFloat
  /// How many lines the picture and its margin are tall.
  let lines: CGFloat

  var body: some View {
    let leading = (size * 1.5).rounded()
    let room = lines * leading
    let side = room - leading / 2
    // Exclusions are measured from the left, whatever the direction.
    let corner = CGRect(x: story.isArabic ? width - room : 0, y: 0, width: room, height: room)
    ZStack(alignment: .topLeading) {
      Text(story.text)
        .font(.custom(story.font, fixedSize: size))
        .textLineHeight(leading)
        .multilineTextAlignment(.justified)
        .textWrap(.optimal)
        .textHyphens(story.isArabic ? .manual : .auto)
        .textExclusions([corner])
      picture.resizable().scaledToFill().frame(width: side, height: side).cornerRadius(6)
        .padding(.top, leading / 4)
    }
    .frame(width: width)
    .environment(\.locale, Locale(identifier: story.language))
    .environment(\.layoutDirection, story.isArabic ? .rightToLeft : .leftToRight)
  }
}

struct Card: View {
  let picture: Image

  var body: some View {
    HStack(alignment: .top, spacing: 28) {
      ForEach([Story.german, Story.arabic], id: \.language) { story in
        VStack(alignment: story.isArabic ? .trailing : .leading, spacing: 8) {
          Text(story.title).font(.custom(story.font, fixedSize: 24).bold()).textLineHeight(34)
          Column(story: story.firstParagraph, picture: picture, width: 256, size: 13, lines: 5)
        }
      }
    }
    .foregroundStyle(.white)
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .background(
      LinearGradient(
        colors: [
          Color(red: 0.06, green: 0.1, blue: 0.25), Color(red: 0.05, green: 0.3, blue: 0.4),
        ],
        startPoint: .top, endPoint: .bottom))
  }
}

struct Page: View {
  let picture: Image

  var body: some View {
    VStack(spacing: 28) {
      ForEach([Story.german, Story.arabic], id: \.language) { story in
        VStack(alignment: story.isArabic ? .trailing : .leading, spacing: 10) {
          Text(story.title).font(.custom(story.font, fixedSize: 28).bold()).underline(
            color: .orange)
          Column(story: story, picture: picture, width: 420, size: 13, lines: 8)
        }
      }
    }
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .background(.white)
  }
}

/// Stands in for a photograph.
struct Sunset: View {
  var body: some View {
    ZStack(alignment: .bottom) {
      LinearGradient(colors: [.indigo, .pink, .orange], startPoint: .top, endPoint: .bottom)
      Circle().fill(.yellow).frame(width: 80, height: 80).padding(.bottom, 40)
      LinearGradient(colors: [.teal, .indigo], startPoint: .top, endPoint: .bottom).frame(
        height: 64)
    }
  }
}
