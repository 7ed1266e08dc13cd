#include "ui/help/manual_search.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

namespace lowbit {
namespace {

QStringList wordsOf(const QString& query) {
    return query.simplified().split(u' ', Qt::SkipEmptyParts);
}

void addSectionsOf(const QString& path, std::vector<ManualSection>& sections) {
    QFile file(path);
    QTextDocument document;
    document.setMarkdown(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    const QString page = QDir(":/manual").relativeFilePath(path).chopped(3);
    const QString title = document.begin().text();
    sections.push_back({page, title, title});
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0)
            sections.push_back({page, title, block.text()});
        else
            sections.back().text += block.text().remove(QChar::ObjectReplacementCharacter) + ' ';
    }
}

} // namespace

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

std::vector<ManualSection> manualSections() {
    std::vector<ManualSection> sections;
    for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         pages.hasNext();)
        addSectionsOf(pages.next(), sections);
    return sections;
}

std::vector<ManualSection> sectionsMatching(std::vector<ManualSection> sections,
                                            const QString& query) {
    const QStringList words = wordsOf(query);
    const auto hasEveryWord = [&words](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::erase_if(sections, [&](const ManualSection& section) {
        return words.isEmpty() ||
               !hasEveryWord(section.pageTitle + ' ' + section.heading + ' ' + section.text);
    });
    // Sections are sorted by a tuple, in which smaller values mean a better match. The pages for
    // contributors, the changelog and the list of shortcuts come last, because they mention many
    // things without explaining them.
    std::ranges::stable_sort(sections, {}, [&](const ManualSection& section) {
        const auto wordsInTitles = std::ranges::count_if(words, [&](const QString& word) {
            return (section.pageTitle + ' ' + section.heading).contains(word, Qt::CaseInsensitive);
        });
        const bool isMinor =
            section.page.contains(u'/') || section.page == u"changelog" || section.page == u"keys";
        return std::tuple(isMinor, !hasEveryWord(section.heading), -wordsInTitles,
                          -section.text.count(words.first(), Qt::CaseInsensitive));
    });
    return sections;
}

QString excerptOf(const ManualSection& section, const QString& query) {
    constexpr qsizetype before = 30;
    constexpr qsizetype length = 120;
    const QString text = section.text.simplified();
    const qsizetype found = text.indexOf(wordsOf(query).value(0), 0, Qt::CaseInsensitive);
    const qsizetype start = found > before ? text.lastIndexOf(u' ', found - before) + 1 : 0;
    return (start > 0 ? "…" : "") + text.mid(start, length) +
           (start + length < text.size() ? "…" : "");
}

} // namespace lowbit
