#include "core/formats/variants.h"

#include "core/formats/board_hints.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

/// Returns false for most lines that cannot name a variant. This quick test saves running the slow
/// regular expressions on most lines of a large file.
bool mayHaveSign(QStringView text) {
    const auto isLetter = [](QChar one, bool) { return one.isLetter(); };
    const auto isHint = [](QChar one) {
        return one == u'k' || one == u'K' || one == u':' || one == u'=' || one == u'<';
    };
    return (text.size() < 30 || std::ranges::any_of(text, isHint)) &&
           !std::ranges::search_n(text, 4, true, isLetter).empty();
}

/// Returns a regular expression that matches any of the patterns. The first group of each pattern
/// captures a variant's name. In a pattern, %1 stands for the name of any variant, and %2 only for
/// a name with no other meaning. For example, "killer" is not in %2, because some websites also use
/// it for very hard classic puzzles.
QRegularExpression anyOf(const QStringList& patterns) {
    const QString plain = "jigsaw|irregular|squiggly|diagonal|windoku|hyper|samurai|thermo|"
                          "kropki|sandwich|anti-?knight|anti-?king|(?:non-?)?consecutive";
    return QRegularExpression(QString("(?|" + patterns.join(u'|') + ')')
                                  .replace("%1", "killer|x|arrow|%2")
                                  .replace("%2", plain),
                              QRegularExpression::CaseInsensitiveOption);
}

QString nameIn(const QRegularExpressionMatch& match) {
    const QString word = match.captured(1).toLower();
    return word == u"x" ? "diagonal" : word;
}

} // namespace

std::optional<VariantSign> variantSignIn(QStringView text, LineNumber line) {
    using enum VariantSign::Kind;
    static const QRegularExpression cages = anyOf(
        {R"(^cages? ?\d*:)", R"("cages" ?:(?!\s*(\[\s*\]|\{\s*\}|null|false|0)))", R"(<cage\b)"});
    static const QRegularExpression statement =
        anyOf({R"re((?<!\w )\b(?:type|variant|rules)"?\s*[:=]\s*"?(%1)\b(?![ -]\p{L}))re",
               R"re(^[#/ ]*(?:D )?(%2)[\s#\d]*$)re", // A title that is only the name.
               R"re((?:^|/)(?|(%1)sudoku|sudoku(%1)|(%2))\.(?:aspx|htm))re"});
    // Matches phrases such as "Killer Sudoku" and "Sudoku X". It does not match "Algorithm X
    // Sudoku", "Sudoku X-Wing", "Sudoku x 50" or `"killerSudoku": false`.
    static const QRegularExpression phrase = anyOf(
        {R"re((?<!algorithm )\b(%1)[ _-]?sudokus?(?![a-z]|"?\s*[:=]\s*(?:false|null|0)))re",
         R"re(sudoku[ _-]?(?!(?-i:x) \d)(%1)\b(?! ?[=;)]|"?\s*:\s*(?:false|null|0)|\W(?:wing|chain|cycle|symm)))re"});
    static const QRegularExpression word(R"(\p{L}{2,})");
    if (!mayHaveSign(text))
        return std::nullopt;
    QString whole = text.toString();
    if (whole.contains(cages))
        return VariantSign{Rules, "killer", line};
    if (const QRegularExpressionMatch match = statement.match(whole); match.hasMatch())
        return VariantSign{Name, nameIn(match), line};
    const QRegularExpressionMatch match = phrase.match(whole);
    if (!match.hasMatch())
        return std::nullopt;
    // The line counts as a title if it has at most two other words. It must also have fewer than
    // three commas, because otherwise it is probably a line of a table.
    whole.remove(match.capturedStart(), match.capturedLength());
    const bool isTitle = whole.replace(word, "\n").count(u'\n') <= 2 && whole.count(u',') < 3;
    return VariantSign{isTitle ? Name : Mention, nameIn(match), line};
}

std::optional<VariantSign> VariantTracker::addLine(QStringView text, LineNumber line,
                                                   bool followsPuzzle) {
    std::optional<VariantSign> sign = variantSignIn(text, line);
    if (sign && sign->kind == VariantSign::Kind::Rules && followsPuzzle)
        return sign;
    if (sign && (!sign_ || hasPuzzles_ || sign->name != sign_->name || sign->kind > sign_->kind)) {
        *this = {};
        sign_ = std::move(sign);
    } else if (sign_ && !sign) {
        countHeading(text);
    }
    return std::nullopt;
}

void VariantTracker::countHeading(QStringView text) {
    static const QRegularExpression code(R"(^```|[=\[\]{}<]|^\s*"|^\W*$)");
    static const QRegularExpression numbering(R"(^\W*\p{L}*\W*\d+\W*$)");
    const QString heading = text.toString();
    if (heading.contains(code))
        return;
    const bool isNumbering = heading.contains(numbering);
    if (hasPuzzles_ && !(isNumbering && headsNumberedList_))
        sign_.reset();
    else if (isNumbering)
        headsNumberedList_ = true;
    // Several other headings stand between the variant's name and the puzzle. The name may then be
    // just a link in a web page's menu, so it counts only as a mention.
    else if (++headingsAfterSign_ > 1 && sign_)
        sign_->kind = VariantSign::Kind::Mention;
}

std::optional<VariantSign> VariantTracker::signFor(LineNumber line) {
    constexpr LineNumber farthestSign = 10;
    if (sign_ && !std::exchange(hasPuzzles_, true) && line > sign_->line + farthestSign)
        sign_.reset();
    return sign_;
}

std::optional<Rules> rulesNamed(const QString& name) {
    if (name == u"hyper")
        return Rules::Windoku;
    if (name == u"irregular" || name == u"squiggly")
        return Rules::Jigsaw;
    for (const Rules rules : allRules)
        if (name == keywordOf(rules))
            return rules;
    return std::nullopt;
}

} // namespace lowbit
