#pragma once

#include "ui/parts/dialogs.h"
#include "ui/print/booklet_order.h"

#include <QLocale>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace lowbit {

inline constexpr std::size_t mostPrintedPuzzles = 600;

/// Letter in the countries that use it, and A4 elsewhere.
QPageSize::PageSizeId usualPaperIn(QLocale::Territory territory);

/// Asks which puzzles to print, and how.
class PrintDialog : public FormDialog {
    Q_OBJECT

public:
    /// A collection's records in the order of its list.
    struct Choices {
        std::vector<RecordIndex> selected{};
        std::vector<RecordIndex> listed;
        bool isBooklet =
            false; ///< It then starts with all that are listed, solutions and a title page.
    };

    PrintDialog(QWidget* parent, const QString& title, const Contents& contents,
                const Choices& choices);

    void setTitle(const QString& title);
    const std::vector<RecordIndex>& records() const;
    Booklet::Options options() const;
    BookletOrder::Wording wording() const;

private:
    void rememberChoices();
    void addScope(const QString& pattern, const std::vector<RecordIndex>& records);

    std::vector<std::vector<RecordIndex>> scopes_;
    QComboBox* scope_;
    QComboBox* perPage_;
    QComboBox* caption_;
    QCheckBox* solutions_;
    QComboBox* solutionsPerPage_;
    QCheckBox* fromOne_;
    QCheckBox* titlePage_;
    QLineEdit* title_;
    QComboBox* paper_;
};

} // namespace lowbit
