#include "core/formats/lines.h"

#include "core/formats/one_line.h"
#include "core/formats/sdk_reader.h"

#include <algorithm>
#include <bit>

namespace lowbit {
namespace {

/// Matches the formatting tags of web forums, such as `[code]`. It also matches the `**` that
/// Markdown uses for bold type, if they enclose a whole puzzle of 81 characters.
const QRegularExpression& markupPattern() {
    static const QRegularExpression pattern(
        R"(\[/?(code|pre|quote|tt|b)\]|(?<![\w.*])\*\*(?=[\d.]{81}\*\*))"
        R"(|\*\*(?<=(?<![\w.*])\*\*[\d.]{81}\*\*))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

const QRegularExpression& lineBreakPattern() {
    static const QRegularExpression pattern("<br ?/?>", QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

} // namespace

const QString& TextLine::plain() const {
    if (plain_)
        return *plain_;
    QString& text = plain_.emplace(plainSpelling(original_));
    // The two conditions below are only for speed: they skip replacements that would change
    // nothing. If you change what is replaced here, change plainLineOf() too, because both
    // functions must give the same text.
    if ((text.contains(u'[') && !isDirective(text)) || (text.size() > 81 && text.contains(u"**")))
        text.remove(markupPattern());
    if (text.contains(u'<'))
        text.replace(lineBreakPattern(), " ");
    return text;
}

TracedText plainLineOf(QByteArrayView bytes) {
    // Each character is decoded separately, so that we know which bytes it came from, even after an
    // invalid byte. In UTF-8, if a character has several bytes, its first byte starts with that
    // many 1 bits.
    const auto isContinuation = [](char byte) { return (byte & 0xC0) == 0x80; };
    TracedText line;
    for (qsizetype start = 0, end = 1; start < bytes.size(); start = end++) {
        const int size = std::countl_one(static_cast<std::uint8_t>(bytes[start]));
        while (end < std::min(start + size, bytes.size()) && isContinuation(bytes[end]))
            ++end;
        line.append(plainSpelling(QString::fromUtf8(bytes.sliced(start, end - start))),
                    {start, end - start});
    }
    line.replace(markupPattern(), u"");
    line.replace(lineBreakPattern(), u" ");
    return line;
}

const std::optional<Row>& TextLine::row() const {
    if (!row_)
        row_ = std::make_shared<std::optional<Row>>(rowIn(plain(), number_));
    return *row_;
}

bool TextLine::hasLetterOrDigit() const {
    return std::ranges::any_of(plain(), [](QChar one) { return one.isLetterOrNumber(); });
}

void Lines::readChunk() {
    constexpr qint64 chunkLength = 1 << 15;
    QString chunk;

    if (!typed_) {
        // A pipe may have delivered only the first bytes of a character.
        while ((chunk = stream_.read(chunkLength)).isEmpty() &&
               stream_.device()->waitForReadyRead(-1)) {
        }
    } else if (stream_.readLineInto(&chunk, longestLine + 1)) {
        chunk += u'\n';
    }
    const bool isLast = chunk.isEmpty();
    if (count_ == 0 && unfinished_.isEmpty() &&
        (QStringView(chunk).left(64).contains(QChar::Null) || chunk.startsWith(u"%PDF-")))
        state_ = State::Binary;
    else if (isLast && unfinished_.isEmpty())
        state_ = State::Ended;
    if (!isOpen())
        return;
    // A "\r\n" may be split between two chunks.
    if (std::exchange(afterReturn_, chunk.endsWith(u'\r')) && chunk.startsWith(u'\n'))
        chunk.remove(0, 1);
    if (isLast)
        chunk += u'\n';
    rest_ = chunk_ = std::move(chunk);
    partialEnd_ = std::find_if(rest_.rbegin(), rest_.rend(), isLineEnd) - rest_.rbegin();
}

void Lines::readMore() {
    const QStringView piece = firstLineOf(rest_);
    const bool isWhole = piece.size() < rest_.size();
    rest_ = afterLine(rest_, piece.size());
    if (unfinished_.size() + piece.size() > longestLine) {
        state_ = State::LineTooLong;
    } else if (!isWhole) {
        unfinished_ += piece;
        readChunk();
    } else if (unfinished_.isEmpty()) {
        ahead_.emplace_back(chunk_, piece, ++count_);
    } else {
        ahead_.emplace_back(std::exchange(unfinished_, {}).append(piece), ++count_);
    }
}

LineNumber Lines::dropRawLine(QStringView line) {
    Q_ASSERT(line.begin() == rest_.begin());
    rest_ = afterLine(rest_, line.size());
    atStart_ = false;
    if (previous_.number() != 0)
        previous_ = {{}, 0};
    return ++count_;
}

void Lines::drop(std::size_t count) {
    Q_ASSERT(count >= 1 && count <= ahead_.size());
    atStart_ = atStart_ && ahead_.front().trimmed().isEmpty();
    previous_ = std::move(ahead_[count - 1]);
    for (; count > 0; --count)
        ahead_.pop_front();
}

std::optional<ReadError> Lines::error() const {
    if (state_ == State::Binary)
        return ReadError{ReadError::Cause::Binary};
    if (state_ == State::LineTooLong)
        return ReadError{ReadError::Cause::LineTooLong, count_ + 1};
    return std::nullopt;
}

bool isComment(QStringView text) {
    static const QRegularExpression content(
        R"(^#\d{1,7}[\s,;:.]+[\d.]{70}|^(?=.*\d)[#\d]( ?[#\d]){8}$|^(?=(\d*#){10})(#*[1-9]){17})");
    return text.startsWith(u"//") ||
           (text.startsWith(u'#') && !gnomeCode(text) &&
            (text.size() < 2 || text[1].isLetter() || !text.toString().contains(content)));
}

bool isSetting(QStringView text) {
    static const QRegularExpression key(R"(^\p{L}[\w .-]*=)");
    return text.contains(u'=') && text.toString().contains(key);
}

bool closesInput(QStringView text) {
    return equalsAnyCase(text.trimmed(), u"end");
}

bool isPlainTitle(QStringView text) {
    // A size, such as "16 16" or "16x16", looks like a short row.
    if (text.size() >= 5 && text.size() <= 7 &&
        (text.startsWith(u"12") || text.startsWith(u"16")) && text.endsWith(text.first(2)) &&
        QStringView(u"x×").contains(text.sliced(2).chopped(2).trimmed(), Qt::CaseInsensitive))
        return true;
    const auto isPlain = [](QChar one) {
        return one.isLetterOrNumber() || one == u' ' || one == u'#';
    };
    const auto differs = [](QChar one, QChar next) {
        return one.isLetter() && next.isLetter() && one.toLower() != next.toLower();
    };
    // A title must start with four letters, each different from the letter before it, and must not
    // start with "none". This excludes rows of a grid, which may start with a label such as
    // "Row 1", with letters for blanks such as "xxo", or with Python's "None".
    return text.size() >= 4 && text.size() < 17 && differs(text[0], text[1]) &&
           differs(text[1], text[2]) && differs(text[2], text[3]) &&
           !text.startsWith(u"none", Qt::CaseInsensitive) && std::ranges::all_of(text, isPlain);
}

} // namespace lowbit
