#pragma once

#include <QString>

#include <vector>

namespace lowbit {

/// The text under one heading of the manual, without its Markdown signs.
struct ManualSection {
    QString page;      ///< The file's path below the manual's folder, without ".md".
    QString pageTitle; ///< The first heading of the page.
    QString heading;
    QString text{};
};

/// Returns the name by which a link points to a heading: the heading in lower case, with hyphens
/// for spaces and no punctuation. For example, "Solving by hand" becomes "solving-by-hand".
QString anchorOf(const QString& heading);

/// Reads the manual that is built into the program.
std::vector<ManualSection> manualSections();

/// Returns the sections that contain every word of the query, in any letter case. Sections with the
/// words in their heading come first, and then the sections that use the words most often.
std::vector<ManualSection> sectionsMatching(std::vector<ManualSection> sections,
                                            const QString& query);

/// Returns about 120 characters of the section's text, from around the place where the query's
/// first word occurs.
QString excerptOf(const ManualSection& section, const QString& query);

} // namespace lowbit
