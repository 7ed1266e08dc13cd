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
    // A field's text may touch its letter, as in "#Devening". Alone, "#Daily 12" is a comment, but
    // two such lines, of which one is the title, are fields.
    const bool readsAsWord = next.size() > 2 && next[2] >= u'a' && next[2] <= u'z';
    const bool pairsWithLast =
        !fieldLetter.isNull() && line + 1 == number && (fieldLetter == u'D') != (letter == u'D');
    if (mayBeField && (!readsAsWord || isSdk || pairsWithLast)) {
        if (letter == u'D')
            *this = {next.mid(2).trimmed().toString(), number, true, true};
        else if (fieldLetter == u'D')
            *this = {text.mid(1), line, true, true};
        else if (!isSdk)
            *this = {.isComment = true, .isSdk = true};
        return;
    }
    const auto isCode = [](QChar one) { return QStringView(u"=[]{}").contains(one); };
    if (!isSdk && !next.startsWith(u"```") && std::ranges::none_of(next, isCode))
        *this = {withoutPunctuation(next).toString(), number,
                 next.startsWith(u'#') || next.startsWith(u"//"), false, letter};
}

} // namespace lowbit
