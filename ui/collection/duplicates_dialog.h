#pragma once

#include "core/board/duplicates.h"
#include "ui/document/contents.h"
#include "ui/jobs/job.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/widgets.h"

#include <QProgressBar>
#include <QTreeWidget>

#include <variant>

namespace lowbit {

/// Finds the puzzles of a collection that are one and the same, and lists them in groups. To accept
/// it is to remove all but the first of each.
class DuplicatesDialog : public FormDialog {
    Q_OBJECT

public:
    DuplicatesDialog(QWidget* parent, const Contents& contents);

    const std::vector<RecordIndex>& extras() const { return extras_; }

signals:
    /// The person has pointed at a record, to see it on the board.
    void chosen(lowbit::RecordIndex record);

private:
    using Percent = int;
    using News = std::variant<Percent, std::vector<DuplicateGroup>>;

    void list(const std::vector<DuplicateGroup>& groups);
    QString nameOf(RecordIndex record) const;

    Contents contents_;
    std::vector<RecordIndex> records_; ///< Those that are compared.
    std::vector<RecordIndex> extras_;
    QLabel* status_ = makeParagraph({}, Tone::Plain);
    QProgressBar* progress_ = new QProgressBar;
    QTreeWidget* groups_ = new QTreeWidget;
    Job<News> job_;
};

} // namespace lowbit
