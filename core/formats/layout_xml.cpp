// A text that starts as XML does is XML to its end.

#include "core/formats/layouts.h"
#include "core/formats/xml_parser.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

/// The parser and what it has found, which outlast one reading.
struct XmlDocument {
    std::vector<Record> records;
    XmlParser parser{records};
};

Reading readXmlLine(const std::shared_ptr<XmlDocument>& document, Lines& lines, QStringView text) {
    constexpr qsizetype pieceLength = 1 << 16;
    bool open = true;
    for (qsizetype start = 0; open && start < text.size(); start += pieceLength)
        open = document->parser.add(text.mid(start, pieceLength));
    open = open && document->parser.add(u"\n") && lines.at(1) != nullptr;
    if (!open)
        document->parser.finish();

    Reading reading{{LineRole::Code}, {}, true, !open};
    std::ranges::move(std::exchange(document->records, {}), std::back_inserter(reading.finds));
    reading.startsDocument = true;
    reading.sequel = [document](Lines& rest) {
        return readXmlLine(document, rest, rest.first().original());
    };
    return reading;
}

} // namespace

Reading readXml(Lines& lines) {
    static const QRegularExpression start(R"(^\s*<(\?xml|!|\w*s[ou]+doku))",
                                          QRegularExpression::CaseInsensitiveOption);
    // The text is decoded already, whatever encoding the declaration names.
    static const QRegularExpression declaration(R"(^\s*<\?xml.*?\?>)");
    const TextLine& line = lines.first();
    if (!lines.isAtStart() || !line.original().contains(start))
        return {};
    return readXmlLine(std::make_shared<XmlDocument>(), lines,
                       QString(line.number() - 1, u'\n') +
                           line.original().toString().remove(declaration));
}

} // namespace lowbit
