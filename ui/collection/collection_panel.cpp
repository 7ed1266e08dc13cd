#include "ui/collection/collection_panel.h"

#include "ui/wording/board_text.h"
#include "ui/wording/diagnosis_text.h"
#include "ui/wording/logic_text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QProgressBar>
#include <QTableView>
#include <QTimer>

namespace lowbit {
namespace {

class ListTable : public QTableView {
public:
    /// Typing is for the filter and the board, not for a search through a million rows.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    /// Home and End go to the ends of the list, whatever else those keys mean in the window.
    bool event(QEvent* event) override {
        const bool isKey =
            event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Home && key != Qt::Key_End)
            return QTableView::event(event);
        if (event->type() == QEvent::KeyPress)
            setCurrentIndex(model()->index(key == Qt::Key_Home ? 0 : model()->rowCount() - 1, 0));
        event->accept();
        return true;
    }
    /// The base class would visit every changed row.
    void dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/,
                     const QList<int>& /*roles*/) override {
        viewport()->update();
    }
};

} // namespace

CollectionPanel::CollectionPanel(Document& document, Loader& loader)
    : document_(&document), loader_(&loader), surveyor_(document), model_(document, surveyor_),
      table_(new ListTable), status_(makeLabel({}, Tone::Muted)), progress_(new QProgressBar),
      workRow_(new QWidget) {
    makeActions();
    setUpTable();
    progress_->setTextVisible(false);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    workRow_->setLayout(makeRow({progress_, makeButton(work_, ButtonRole::Flat)}));

    QHBoxLayout* bottom = makeRow({status_, makeButton(actions_[2]), makeButton(actions_[3])});
    bottom->setStretch(0, 1);
    column()->setContentsMargins(8, 10, 8, 8);
    column()->addLayout(makeFilters());
    column()->addWidget(table_, 1);
    column()->addWidget(workRow_);
    column()->addLayout(bottom);

    connect(document_, &Document::currentChanged, this, &CollectionPanel::followDocument);
    connect(&model_, &CollectionModel::modelReset, this, [this] {
        // A new order must not drag the list off to wherever the board's puzzle has gone.
        table_->setAutoScroll(false);
        followDocument();
        table_->setAutoScroll(true);
    });
    connect(document_, &Document::recordsAppended, this, &CollectionPanel::showProgress);
    connect(&surveyor_, &Surveyor::progressed, this, &CollectionPanel::showProgress);
    connect(loader_, &Loader::loadingChanged, this, &CollectionPanel::showProgress);
    followDocument();
}

QLayout* CollectionPanel::makeFilters() {
    auto* text = new QLineEdit;
    text->setPlaceholderText(tr("Name or number"));
    text->setAccessibleName(tr("Filter by name or number"));
    auto* kind = new QComboBox;
    kind->setAccessibleName(tr("Filter by verdict or level"));
    std::vector<CollectionModel::Filter> filters(1);
    kind->addItem(tr("All"));
    for (const Verdict verdict :
         {Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Conflict}) {
        kind->addItem(DiagnosisText::name(verdict));
        filters.push_back({.verdict = verdict});
    }
    for (std::size_t level = 0; level < levelKeywords.size(); ++level) {
        kind->addItem(LogicText::name(static_cast<Level>(level)));
        filters.push_back({.level = static_cast<Level>(level)});
    }
    kind->addItem(tr("Unreadable"));
    filters.push_back({.unreadableOnly = true});

    const auto apply = [=, this] {
        CollectionModel::Filter filter = filters.at(static_cast<std::size_t>(kind->currentIndex()));
        filter.text = text->text().trimmed();
        model_.setFilter(filter);
    };
    auto* typingPause = new QTimer(this);
    typingPause->setSingleShot(true);
    typingPause->setInterval(150);
    connect(typingPause, &QTimer::timeout, this, apply);
    connect(text, &QLineEdit::textChanged, typingPause, qOverload<>(&QTimer::start));
    connect(kind, &QComboBox::currentIndexChanged, this, apply);
    connect(document_, &Document::sourceChanged, this, [=, this] {
        text->clear();
        kind->setCurrentIndex(0);
        table_->horizontalHeader()->setSortIndicator(CollectionModel::Number, Qt::AscendingOrder);
    });
    actions_ << makeAction(this, tr("&Find"), QKeySequence::Find, [text] { text->setFocus(); });
    return makeRow({text, kind});
}

void CollectionPanel::setUpTable() {
    table_->setProperty("role", "list");
    table_->setAccessibleName(tr("Puzzles of the collection"));
    table_->setModel(&model_);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setTabKeyNavigation(false);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);

    QHeaderView* header = table_->horizontalHeader();
    // A header that knew of the selection would scan all its rows whenever it painted.
    header->setSelectionModel(new QItemSelectionModel(&model_, this));
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setMinimumSectionSize(fontMetrics().horizontalAdvance("00000"));
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance("0000,000"));
    header->resizeSection(CollectionModel::Clues, fontMetrics().horizontalAdvance("000000"));
    header->resizeSection(CollectionModel::Difficulty,
                          fontMetrics().horizontalAdvance(LogicText::brief({99}) + "00"));
    header->setSectionResizeMode(CollectionModel::Name, QHeaderView::Stretch);
    header->setSortIndicator(CollectionModel::Number, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    connect(header, &QHeaderView::sortIndicatorChanged, table_, &QTableView::scrollToTop);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid())
                    document_->select(model_.recordAt(current.row()));
            });
}

void CollectionPanel::makeActions() {
    QAction* add = makeAction(this, tr("&Add Puzzle"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] {
        document_->add({});
        emit added();
    });
    QAction* remove = makeAction(this, tr("&Remove Selected"), Qt::CTRL | Qt::Key_Delete,
                                 [this] { document_->remove(selection()); });
    add->setIconText(tr("Add"));
    remove->setIconText(tr("Remove"));
    work_ = makeAction(this, {}, {}, [this] { toggleWork(); });
    actions_ = {
        makeAction(this, tr("&Next Puzzle"), Qt::CTRL | Qt::Key_PageDown, [this] { step(1); }),
        makeAction(this, tr("&Previous Puzzle"), Qt::CTRL | Qt::Key_PageUp, [this] { step(-1); }),
        add, remove, work_};
}

std::vector<RecordIndex> CollectionPanel::selection() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    std::ranges::sort(rows);
    std::vector<RecordIndex> records;
    std::transform(rows.begin(), std::unique(rows.begin(), rows.end()), std::back_inserter(records),
                   [this](int row) { return model_.recordAt(row); });
    return records;
}

void CollectionPanel::step(int rows) {
    int row = model_.rowOf(document_->contents().current).value_or(-1) + rows;
    while (model_.hasIndex(row, 0) && !document_->contents().isReadable(model_.recordAt(row)))
        row += rows;
    if (model_.hasIndex(row, 0))
        document_->select(model_.recordAt(row));
}

void CollectionPanel::followDocument() {
    const bool wanted = document_->contents().isCollection();
    if (wanted == isHidden() && parentWidget() != nullptr)
        setVisible(wanted);
    for (const int needsSeveral : {0, 1, 3})
        actions_[needsSeveral]->setEnabled(wanted);
    if (const auto row = model_.rowOf(document_->contents().current);
        row && *row != table_->currentIndex().row())
        table_->selectionModel()->setCurrentIndex(
            model_.index(*row, 0), QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    showProgress();
}

void CollectionPanel::showProgress() {
    const Source& source = document_->source();
    const std::size_t total = document_->contents().size();
    const auto listed = static_cast<std::size_t>(model_.rowCount());
    const QString all = BoardText::number(total) + (source.complete ? "" : "+");
    status_->setText(listed == total ? tr("%1 puzzles").arg(all)
                                     : tr("%1 of %2").arg(BoardText::number(listed), all));

    const auto isTitled = [](const Puzzle& puzzle) { return !puzzle.title.isEmpty(); };
    const bool named = source.records.hasTitles() || source.unreadable > 0 ||
                       std::ranges::any_of(document_->contents().changes.puzzles, isTitled);
    table_->setColumnHidden(CollectionModel::Name, !named);
    table_->horizontalHeader()->setStretchLastSection(!named);

    const bool unfinished = document_->contents().isCollection() && !surveyor_.isFinished();
    workRow_->setVisible(unfinished);
    work_->setEnabled(unfinished);
    work_->setText(surveyor_.isPaused()   ? tr("Resume Checking")
                   : loader_->isLoading() ? tr("Stop Loading")
                                          : tr("Stop Checking"));
    progress_->setMaximum(loader_->isLoading() ? 0 : 2 * static_cast<int>(source.records.size()));
    progress_->setValue(static_cast<int>(surveyor_.judged() + surveyor_.graded()));
}

void CollectionPanel::toggleWork() {
    if (surveyor_.isPaused())
        loader_->resume();
    else
        loader_->cancel();
    surveyor_.setPaused(!surveyor_.isPaused());
}

} // namespace lowbit
