#include "core/formats/source_lines.h"

#include "core/formats/lines.h"
#include "core/formats/row.h"

#include <QTextStream>

#include <algorithm>

namespace lowbit {
namespace {

constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

QByteArray asUtf8(const QByteArray& source) {
    const auto encoding = QStringConverter::encodingForData(source);
    return encoding.value_or(QStringConverter::Utf8) == QStringConverter::Utf8
               ? source
               : QTextStream(source).readAll().toUtf8();
}

} // namespace

SourceLines::SourceLines(const QByteArray& source)
    : bytes_(asUtf8(source)),
      firstStart_(bytes_.startsWith(byteOrderMark) ? byteOrderMark.size() : 0),
      start_(firstStart_) {}

QByteArrayView SourceLines::at(LineNumber number) {
    return has(number) ? firstLineOf(QByteArrayView(bytes_).sliced(start_)) : QByteArrayView();
}

qsizetype SourceLines::startOf(LineNumber number) {
    const QByteArrayView text(bytes_);
    for (; number_ < number && start_ < text.size(); ++number_) {
        const QByteArrayView rest = text.sliced(start_);
        start_ = text.size() - afterLine(rest, firstLineOf(rest).size()).size();
    }
    for (; number_ > number && number_ > 1; --number_) {
        start_ -= text.first(start_).endsWith("\r\n") ? 2 : 1;
        while (start_ > firstStart_ && !isLineEnd(QChar(text[start_ - 1])))
            --start_;
    }
    return start_;
}

LineKind kindOfLine(QByteArrayView line) {
    const QString text = plainSpelling(QString::fromUtf8(line)).trimmed();
    const auto isPunctuation = [](QChar character) {
        return character.unicode() < 0x80 && !character.isLetterOrNumber();
    };
    if (text.isEmpty())
        return LineKind::Empty;
    if (isComment(text))
        return LineKind::Comment;
    if (std::ranges::all_of(text, isPunctuation))
        return rowIn(text, 0) ? LineKind::Blanks : LineKind::Border;
    return isSetting(text) ? LineKind::Setting : LineKind::Text;
}

} // namespace lowbit
