#include "core/formats/lines.h"

#include "core/formats/note_sections.h"
#include "core/formats/one_line.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

/// QString::replace() would take a tenth of the time that solving a file does.
QString withLineFeeds(const QString& text) {
    QString result;
    result.reserve(text.size());
    for (const QStringView piece : text.tokenize(u'\r')) {
        if (piece.begin() != text.begin() && !piece.startsWith(u'\n'))
            result += u'\n';
        result += piece;
    }
    return result;
}

} // namespace

const QString& TextLine::plain() const {
    if (plain_)
        return *plain_;
    const bool isAscii =
        std::ranges::all_of(original_, [](QChar one) { return one.unicode() < 0x80; });
    QString& text =
        plain_.emplace(isAscii ? original_.toString() : plainSpelling(original_.toString()));
    // A forum's tags, and Markdown's bold around a whole puzzle.
    static const QRegularExpression markup(
        R"(\[/?(code|pre|quote|tt|b)\]|(?<![\w.*])\*\*([\d.]{81})\*\*)",
        QRegularExpression::CaseInsensitiveOption);
    if ((text.contains(u'[') && !isDirective(text)) || (text.size() > 81 && text.contains(u"**")))
        text.replace(markup, R"(\2)");
    static const QRegularExpression lineBreak("<br ?/?>",
                                              QRegularExpression::CaseInsensitiveOption);
    if (text.contains(u'<'))
        text.replace(lineBreak, " ");
    return text;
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
        // What came may be only a part of a character.
        while ((chunk = stream_.read(chunkLength)).isEmpty() &&
               stream_.device()->waitForReadyRead(-1)) {
        }
    } else if (stream_.readLineInto(&chunk, longestLine + 1)) {
        chunk += u'\n';
    }
    if (count_ == 0 && unfinished_.isEmpty())
        binary_ = QStringView(chunk).left(64).contains(QChar::Null) || chunk.startsWith(u"%PDF-");
    const bool isLast = chunk.isEmpty();
    ended_ = binary_ || (isLast && unfinished_.isEmpty());
    if (ended_)
        return;

    if (std::exchange(afterReturn_, chunk.endsWith(u'\r')) && chunk.startsWith(u'\n'))
        chunk.remove(0, 1);
    if (chunk.contains(u'\r'))
        chunk = withLineFeeds(chunk);
    if (isLast)
        chunk += u'\n';
    rest_ = chunk_ = std::move(chunk);
    partialEnd_ = rest_.size() - 1 - rest_.lastIndexOf(u'\n');
}

void Lines::readMore() {
    // Most lines are too short to repay a call to indexOf().
    const QStringView piece(rest_.begin(), std::find(rest_.begin(), rest_.end(), u'\n'));
    const bool isWhole = piece.size() < rest_.size();
    rest_ = rest_.sliced(piece.size() + (isWhole ? 1 : 0));
    if (unfinished_.size() + piece.size() > longestLine) {
        overlongLine_ = count_ + 1;
        ended_ = true;
    } else if (!isWhole) {
        unfinished_ += piece;
        readChunk();
    } else if (unfinished_.isEmpty()) {
        ahead_.emplace_back(chunk_, piece, ++count_);
    } else {
        ahead_.emplace_back(std::exchange(unfinished_, {}).append(piece), ++count_);
    }
}

LineNumber Lines::dropGlanced(QStringView line) {
    rest_ = rest_.sliced(line.size() + 1);
    atStart_ = false;
    if (previous_.number() != 0)
        previous_ = {{}, 0};
    return ++count_;
}

void Lines::drop(std::size_t count) {
    atStart_ = atStart_ && ahead_.front().trimmed().isEmpty();
    previous_ = std::move(ahead_[count - 1]);
    for (; count > 0; --count)
        ahead_.pop_front();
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
    text = text.trimmed();
    return text.size() == 3 && text.compare(u"end", Qt::CaseInsensitive) == 0;
}

bool isDirective(QStringView text) {
    if (text.startsWith(u'['))
        return std::ranges::any_of(
            std::array<QStringView, 9>{u"[puzzle]", u"[state]", u"[pencilmarks]", u"[colours]",
                                       u"[colors]", u"[time]", notesSection, bookmarkSection,
                                       sukakuSection},
            [text](QStringView name) {
                return name.size() == text.size() && text.compare(name, Qt::CaseInsensitive) == 0;
            });
    static const QRegularExpression directive(R"(^(seconds=\d{1,9}(\s*(#|//).*)?|I\d{3}|E\d{5})$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return !text.isEmpty() && QStringView(u"sSiIeE").contains(text.front()) &&
           text.toString().contains(directive);
}

bool isPlainTitle(QStringView text) {
    const auto isPlain = [](QChar one) {
        return one.isLetterOrNumber() || one == u' ' || one == u'#';
    };
    const auto differs = [](QChar one, QChar next) {
        return one.isLetter() && next.isLetter() && one.toLower() != next.toLower();
    };
    // Not "Row 1", "None" or "xxo", with which a row may start.
    return text.size() >= 4 && text.size() < 17 && differs(text[0], text[1]) &&
           differs(text[1], text[2]) && differs(text[2], text[3]) &&
           !text.startsWith(u"none", Qt::CaseInsensitive) && std::ranges::all_of(text, isPlain);
}

} // namespace lowbit
