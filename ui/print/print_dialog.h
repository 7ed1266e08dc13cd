#pragma once

#include "ui/parts/dialogs.h"
#include "ui/print/booklet_request.h"

#include <QLocale>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace lowbit {

inline constexpr std::size_t mostPrintedPuzzles = 600;

/// Returns Letter for the countries that use that paper, and A4 for all others.
QPageSize::PageSizeId usualPaperIn(QLocale::Territory territory);

/// Asks which puzzles to print, and how.
class PrintDialog : public FormDialog {
    Q_OBJECT

public:
    /// The records that the user can choose to print, in the order of the collection's list.
    struct Choices {
        std::vector<RecordIndex> selected{};
        std::vector<RecordIndex> listed;
        /// If true, the dialog starts with all listed puzzles, solutions and a title page chosen.
        bool isBooklet = false;
    };

    PrintDialog(QWidget* parent, const QString& title, const Contents& contents,
                const Choices& choices);

    void setTitle(const QString& title);
    const std::vector<RecordIndex>& records() const;
    Booklet::Options options() const;
    BookletRequest::Wording wording() const;

private:
    void rememberChoices();
    /// Adds a choice of records to the Puzzles box, if there are at least two records.
    void addScope(const QString& pattern, const std::vector<RecordIndex>& records);

    /// The records for each item of the combo box scope_.
    std::vector<std::vector<RecordIndex>> scopes_;
    QComboBox* scope_;
    QComboBox* perPage_;
    QComboBox* caption_;
    QCheckBox* solutions_;
    QComboBox* solutionsPerPage_;
    QCheckBox* numbersFromOne_;
    QCheckBox* titlePage_;
    QLineEdit* title_;
    QComboBox* paper_;
};

} // namespace lowbit
