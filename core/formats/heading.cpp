#include "core/formats/heading.h"

#include <algorithm>

namespace lowbit {
namespace {

QStringView withoutPunctuation(QStringView text) {
    while (!text.isEmpty() &&
           (text.front().isSpace() || QStringView(u"#/\"").contains(text.front())))
        text = text.sliced(1);
    while (!text.isEmpty() && (text.back().isSpace() || QStringView(u"\",;").contains(text.back())))
        text.chop(1);
    return text;
}

} // namespace

void Heading::take(QStringView next, LineNumber number) {
    const bool mayBeField =
        next.size() > 1 && next[0] == u'#' && QStringView(u"ABCDHLNSTU").contains(next[1]);
    const QChar letter = mayBeField ? next[1] : QChar();
    // In an .sdk file, a field is "#", a capital letter and a text. "#D" gives the title. The space
    // after the letter is optional, so "#Devening" may be the title "evening", but "#Daily 12" may
    // be a comment. Such a line counts as a comment, unless a field came before it. Two such lines,
    // one directly below the other, count as fields if exactly one of the two starts with "#D".
    const bool readsAsWord = next.size() > 2 && next[2] >= u'a' && next[2] <= u'z';
    const bool pairsWithLast =
        !fieldLetter.isNull() && line + 1 == number && (fieldLetter == u'D') != (letter == u'D');
    if (mayBeField && (!readsAsWord || isSdk() || pairsWithLast)) {
        if (letter == u'D')
            *this = {next.mid(2).trimmed().toString(), number, Source::SdkFields};
        else if (fieldLetter == u'D')
            *this = {text.mid(1), line, Source::SdkFields};
        else if (!isSdk())
            *this = {.source = Source::SdkFields};
        return;
    }
    const auto isCode = [](QChar one) { return QStringView(u"=[]{}").contains(one); };
    if (!isSdk() && !next.startsWith(u"```") && std::ranges::none_of(next, isCode))
        *this = {withoutPunctuation(next).toString(), number,
                 next.startsWith(u'#') || next.startsWith(u"//") ? Source::Comment : Source::Prose,
                 letter};
}

} // namespace lowbit
