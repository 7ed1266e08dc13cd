#pragma once

#include "core/formats/collection.h"
#include "ui/parts/dialogs.h"
#include "ui/print/booklet.h"

class QCheckBox;
class QComboBox;

namespace lowbit {

inline constexpr std::size_t mostPrintedPuzzles = 600;

/// Asks which puzzles to print, and how.
class PrintDialog : public FormDialog {
    Q_OBJECT

public:
    /// A collection's records in the order of its list.
    struct Choices {
        std::vector<RecordIndex> selected;
        std::vector<RecordIndex> listed;
    };

    PrintDialog(QWidget* parent, const QString& title, RecordIndex onTheBoard,
                const Choices& choices);

    const std::vector<RecordIndex>& records() const;
    Booklet::Options options() const;

private:
    void addScope(const QString& pattern, const std::vector<RecordIndex>& records);

    std::vector<std::vector<RecordIndex>> scopes_;
    QComboBox* scope_;
    QComboBox* perPage_;
    QCheckBox* solutions_;
};

} // namespace lowbit
