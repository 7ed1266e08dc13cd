#pragma once

#include "core/program/source.h"
#include "tests/support/puzzles.h"

namespace lowbit {

/// Returns the solvers of one language in tests/solvers, by their headings.
inline QMap<QString, Source> learnerSources(SourceLanguage language) {
    const QString suffix = rowOf(language).suffixes.first();
    const QStringList sections =
        QString::fromUtf8(contentsOf(fixturePath("../solvers/" + suffix + ".txt"))).split("\n=== ");
    const QString search = sections.at(1).section(u'\n', 1);
    QMap<QString, Source> sources;
    for (const QString& section : sections.mid(2))
        sources[section.section(u'\n', 0, 0)] = {
            {},
            "solver." + suffix,
            section.section(u'\n', 1).replace("@SEARCH@\n", search),
            language};
    return sources;
}

/// Returns the first solver that takes its puzzles in this form, with one piece of text replaced.
/// To choose another solver, add a colon and the next words of its heading to `form`.
inline Source learnerSource(SourceLanguage language, const QString& form,
                            const QString& before = {}, const QString& after = {}) {
    const QMap<QString, Source> sources = learnerSources(language);
    Source source = *sources.lowerBound(form.contains(u':') ? form : form + ':');
    if (!source.text.contains(before))
        qFatal("The solver does not contain %s", qPrintable(before));
    source.text.replace(source.text.indexOf(before), before.size(), after);
    return source;
}

/// Returns the number of the first line that contains the text.
inline SourceLine lineWith(const Source& source, const QString& text) {
    return static_cast<SourceLine>(source.text.left(source.text.indexOf(text)).count(u'\n') + 1);
}

} // namespace lowbit
