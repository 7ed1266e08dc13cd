#pragma once

#include "ui/parts/dialogs.h"
#include "ui/print/booklet_request.h"

#include <QLocale>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLineEdit;

namespace lowbit {

class PrintPreview;

inline constexpr std::size_t mostPrintedPuzzles = 600;

/// Returns Letter for the countries that use that paper, and A4 for all others.
QPageSize::PageSizeId usualPaperIn(QLocale::Territory territory);

/// Asks which puzzles to print and how, beside a preview of the pages. The user accepts the dialog
/// with Print or with Save PDF.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// The records that the user can choose to print, in the order of the collection's list.
    struct Choices {
        std::vector<RecordIndex> selected{};
        std::vector<RecordIndex> listed;
        /// If true, the dialog opens with the option "a booklet of the listed puzzles" chosen. If
        /// several puzzles are selected, it opens with the selected puzzles chosen instead.
        bool isBooklet = false;
    };
    enum class Destination : std::uint8_t { Pdf, Printer };
    /// A function that returns a record's grade (its rating and hardest technique) if the grade is
    /// already known. Computing the grades of the hardest puzzles again would delay the printing.
    using KnownGrade = std::function<std::optional<Grade>(RecordIndex)>;

    /// Only the constructor calls `knownGrade`.
    PrintDialog(QWidget* parent, const Contents& contents, const Choices& choices,
                const KnownGrade& knownGrade);

    void setTitle(const QString& title);
    BookletRequest request() const;
    Destination destination() const { return destination_; }

private:
    /// Which puzzles are printed. Each scope has a radio button.
    enum Scope : std::uint8_t { Board, Selected, Listed, ScopeCount };

    QLayout* makeScopes(const Choices& choices, const KnownGrade& knownGrade);
    QLayout* makeForm();
    QDialogButtonBox* makeButtons();
    void rememberChoices();
    /// Sets the fields whose default values depend on which puzzles are printed: the puzzles per
    /// page, the solutions and the title page.
    void applyScope();
    Scope scope() const;
    Scope firstScope(const Choices& choices) const;
    void refresh();

    Contents contents_;
    std::array<std::vector<BookletRequest::Item>, ScopeCount> puzzles_;
    Destination destination_ = Destination::Pdf;
    QButtonGroup* scopes_;
    QComboBox* perPage_;
    QComboBox* caption_;
    QCheckBox* solutions_;
    QComboBox* solutionsPerPage_;
    QCheckBox* numbersFromOne_;
    QCheckBox* titlePage_;
    QLineEdit* title_;
    QComboBox* paper_;
    PrintPreview* preview_;
};

} // namespace lowbit
