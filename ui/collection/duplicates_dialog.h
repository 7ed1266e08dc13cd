#pragma once

#include "ui/collection/duplicate_copies.h"
#include "ui/jobs/job.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/widgets.h"

#include <QProgressBar>
#include <QTreeWidget>

#include <variant>

namespace lowbit {

/// Finds the puzzles of a collection that are one and the same, and lists them in groups. To accept
/// it is to remove the extras, which are never copies that have progress.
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
    using Groups = std::vector<std::vector<DuplicateCopy>>;
    using News = std::variant<Percent, Groups>;

    void list(const Groups& groups);
    QString describe(const DuplicateCopy& copy, RecordIndex firstOfGroup) const;
    QString summaryOf(const Groups& groups) const;
    QString nameOf(RecordIndex record) const;

    Contents contents_;
    std::vector<RecordIndex> records_; ///< Those that are compared.
    bool hasSukakus_ = false;
    std::vector<RecordIndex> extras_;
    QLabel* status_ = makeParagraph({}, Tone::Plain);
    QProgressBar* progress_ = new QProgressBar;
    QTreeWidget* groups_ = new QTreeWidget;
    Job<News> job_;
};

} // namespace lowbit
