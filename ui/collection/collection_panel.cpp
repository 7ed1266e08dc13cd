#include "ui/collection/collection_panel.h"

#include "ui/collection/filter_bar.h"
#include "ui/parts/actions.h"
#include "ui/wording/board_text.h"

#include <QProgressBar>

namespace lowbit {

CollectionPanel::CollectionPanel(Document& document, Loader& loader, CollectionChecker& checker,
                                 CollectionExport& exports)
    : document_(&document), loader_(&loader), checker_(&checker), model_(document, checker),
      table_(new CollectionTable(document, model_)), status_(makeLabel({}, Tone::Muted)),
      caveat_(makeParagraph(tr("Not all checked: the list may change."), Tone::Warning)),
      progress_(new QProgressBar), workRow_(new QWidget) {
    auto* filters = new FilterBar;
    makeActions(filters, exports);
    progress_->setTextVisible(false);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    workRow_->setLayout(makeRow({progress_, makeButton(work_, ButtonRole::Flat)}));
    QToolButton* remove = makeButton(remove_);
    remove->setProperty("noRepeat", true);
    QHBoxLayout* bottom = makeRow({status_, makeButton(add_), remove});
    bottom->setStretch(0, 1);
    column()->setContentsMargins(8, 10, 8, 8);
    column()->addWidget(filters);
    column()->addWidget(table_, 1);
    column()->addWidget(caveat_);
    column()->addWidget(workRow_);
    column()->addLayout(bottom);

    connect(filters, &FilterBar::changed, &model_, &CollectionModel::setFilter);
    connect(document_, &Document::sourceChanged, filters, &FilterBar::clear);
    connect(document_, &Document::recordsAppended, this, &CollectionPanel::refresh);
    connect(&model_, &CollectionModel::modelReset, this, &CollectionPanel::refresh);
    connect(&model_, &CollectionModel::modelReset, this, &CollectionPanel::listChanged);
    connect(&model_, &CollectionModel::rowsInserted, this, &CollectionPanel::listChanged);
    connect(document_, &Document::sourceChanged, this, [this] {
        show_->setChecked(true);
        refresh();
    });
    connect(checker_, &CollectionChecker::progressed, this, &CollectionPanel::refresh);
    connect(loader_, &Loader::loadingChanged, this, &CollectionPanel::refresh);
    refresh();
}

void CollectionPanel::makeActions(QWidget* filters, CollectionExport& exports) {
    show_ = makeToggle(this, tr("Show the &List"), Qt::Key_F9, [this](bool) { refresh(); });
    show_->setChecked(true);
    next_ = makeAction(this, tr("&Next Puzzle"), Qt::CTRL | Qt::Key_PageDown,
                       [this] { table_->step(Direction::Forward); });
    previous_ = makeAction(this, tr("&Previous Puzzle"), Qt::CTRL | Qt::Key_PageUp,
                           [this] { table_->step(Direction::Backward); });
    find_ = makeAction(this, tr("&Find"), QKeySequence::Find, [this, filters] {
        show_->setChecked(true);
        refresh();
        filters->setFocus();
    });
    add_ = makeAction(this, tr("&Add Puzzle"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] {
        document_->add({});
        emit added();
    });
    remove_ = makeAction(this, tr("&Remove Selected"), Qt::CTRL | Qt::Key_Delete,
                         [this] { document_->remove(table_->selection()); });
    work_ = makeAction(this, {}, {}, [this] { toggleWork(); });
    add_->setIconText(tr("Add"));
    remove_->setIconText(tr("Remove"));
    QAction* selected = makeAction(this, tr("Export &Selected…"), {}, [this, &exports] {
        exports.exportPuzzles(document_->contents(), table_->selection());
    });
    QAction* solutions = makeAction(this, tr("Export All S&olutions…"), {}, [this, &exports] {
        exports.exportSolutions(document_->contents());
    });
    menuActions_ = {next_, previous_,           find_,    add_,     remove_,
                    work_, makeSeparator(this), selected, solutions};
}

void CollectionPanel::refresh() {
    const bool wanted = document_->contents().isCollection();
    if (const bool shown = wanted && show_->isChecked();
        shown == isHidden() && parentWidget() != nullptr)
        setVisible(shown);
    for (QAction* needsSeveral : {show_, next_, previous_, find_, remove_})
        needsSeveral->setEnabled(wanted);

    const Source& source = document_->source();
    const std::size_t total = document_->contents().size();
    const QString all = BoardText::number(total) + (source.complete ? "" : "+");
    status_->setText(listed().size() == total
                         ? tr("%1 puzzles").arg(all)
                         : tr("%1 of %2").arg(BoardText::number(listed().size()), all));

    const bool unfinished = wanted && !checker_->isFinished();
    caveat_->setVisible(!model_.isFinal());
    workRow_->setVisible(unfinished);
    work_->setEnabled(unfinished);
    work_->setText(checker_->isPaused()   ? tr("Resume Checking")
                   : loader_->isLoading() ? tr("Stop Loading")
                                          : tr("Stop Checking"));
    progress_->setMaximum(loader_->isLoading() ? 0 : 2 * static_cast<int>(source.records.size()));
    progress_->setValue(static_cast<int>(checker_->judged() + checker_->graded()));
}

void CollectionPanel::toggleWork() {
    if (checker_->isPaused())
        loader_->resume();
    else
        loader_->cancel();
    checker_->setPaused(!checker_->isPaused());
}

} // namespace lowbit
