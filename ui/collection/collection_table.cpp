#include "ui/collection/collection_table.h"

#include "core/wording/logic_text.h"
#include "ui/parts/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace lowbit {
namespace {

// Column widths, measured in the width of a digit.
constexpr int nameDigits = 14;
constexpr int verdictDigits = 8;
constexpr int techniqueDigits = 17;

} // namespace

CollectionTable::CollectionTable(Document& document, CollectionModel& model)
    : document_(&document), model_(&model) {
    setProperty("role", "list");
    setAccessibleName(tr("Puzzles of the collection"));
    setModel(model_);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    setUpHeader();

    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid())
                    document_->select(model_->recordAt(current.row()));
            });
    connect(model_, &CollectionModel::modelAboutToBeReset, this, &CollectionTable::saveSelection);
    connect(model_, &CollectionModel::modelReset, this, [this] {
        // After sorting, the list must not scroll to the new row of the puzzle on the board.
        setAutoScroll(false);
        followDocument();
        restoreSelection();
        setAutoScroll(true);
    });
    // The window may have a new width since the size hint was last asked for.
    connect(document_, &Document::sourceChanged, this, &QWidget::updateGeometry);
    connect(document_, &Document::currentChanged, this, &CollectionTable::followDocument);
    connect(document_, &Document::statusChanged, this, &CollectionTable::showNamesIfAny);
    connect(document_, &Document::recordsAppended, this, &CollectionTable::showNamesIfAny);
    followDocument();
    showNamesIfAny();
}

void CollectionTable::setUpHeader() {
    QHeaderView* header = horizontalHeader();
    // The header gets an empty selection model. With the table's selection model, the header would
    // scan every selected row each time it is painted.
    header->setSelectionModel(new QItemSelectionModel(model_, this));
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setMinimumSectionSize(digitsWide(*this, 5));
    header->setDefaultSectionSize(digitsWide(*this, 8));
    const QString clues =
        model_->headerData(CollectionModel::Clues, Qt::Horizontal, Qt::DisplayRole).toString();
    header->resizeSection(CollectionModel::Clues,
                          std::max(digitsWide(*this, 6),
                                   fontMetrics().horizontalAdvance(clues) + digitsWide(*this, 1)));
    header->resizeSection(CollectionModel::Difficulty,
                          fontMetrics().horizontalAdvance(LogicText::brief({119})) +
                              digitsWide(*this, 2));
    header->resizeSection(CollectionModel::Name, digitsWide(*this, nameDigits));
    header->resizeSection(CollectionModel::Status, digitsWide(*this, verdictDigits));
    header->setSectionResizeMode(CollectionModel::Hardest, QHeaderView::Stretch);

    const auto inFileOrder = [header] {
        header->setSortIndicator(CollectionModel::Number, Qt::AscendingOrder);
    };
    inFileOrder();
    setSortingEnabled(true);
    connect(document_, &Document::sourceChanged, this, inFileOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &QTableView::scrollToTop);
}

int CollectionTable::widthWithoutVerdicts() const {
    int width = digitsWide(*this, techniqueDigits) + verticalScrollBar()->sizeHint().width();
    for (const int column : {CollectionModel::Number, CollectionModel::Name, CollectionModel::Clues,
                             CollectionModel::Difficulty})
        width += columnWidth(column);
    return width;
}

QSize CollectionTable::sizeHint() const {
    // On a laptop the board needs the space, so only a wide window gets the verdict column and long
    // names.
    constexpr int spareDigits = 4;
    const bool isWide = window()->width() >= digitsWide(*this, 190);
    return {widthWithoutVerdicts() + digitsWide(*this, isWide ? verdictDigits + spareDigits : 0),
            QTableView::sizeHint().height()};
}

void CollectionTable::resizeEvent(QResizeEvent* event) {
    showVerdictsIfTheyFit();
    QTableView::resizeEvent(event);
}

void CollectionTable::showVerdictsIfTheyFit() {
    const bool fit = width() >= widthWithoutVerdicts() + digitsWide(*this, verdictDigits);
    model_->setShowsVerdictsInRatingColumn(!fit);
    setColumnHidden(CollectionModel::Status, !fit);
}

std::vector<RecordIndex> CollectionTable::selection() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    // After Select All the rows are already sorted, which saves sorting a million rows.
    if (!std::ranges::is_sorted(rows))
        std::ranges::sort(rows);
    std::vector<RecordIndex> records;
    std::transform(rows.begin(), std::unique(rows.begin(), rows.end()), std::back_inserter(records),
                   [this](int row) { return model_->recordAt(row); });
    return records;
}

void CollectionTable::step(Direction direction) {
    const int rows = direction == Direction::Forward ? 1 : -1;
    int row = model_->rowOf(document_->contents().current).value_or(-1) + rows;
    while (model_->hasIndex(row, 0) && !document_->contents().isReadable(model_->recordAt(row)))
        row += rows;
    if (model_->hasIndex(row, 0))
        document_->select(model_->recordAt(row));
}

void CollectionTable::revealCurrent() {
    followDocument();
    selectionModel()->select(currentIndex(),
                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(currentIndex());
}

void CollectionTable::followDocument() {
    if (const auto row = model_->rowOf(document_->contents().current);
        row && *row != currentIndex().row())
        selectionModel()->setCurrentIndex(model_->index(*row, 0),
                                          QItemSelectionModel::ClearAndSelect |
                                              QItemSelectionModel::Rows);
}

void CollectionTable::saveSelection() {
    // A selection of more rows than this is not restored. After sorting, each selected row may be a
    // separate range, and the view checks every range when it paints.
    constexpr int mostKept = 5000;
    int rows = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        rows += range.height();
    const bool sameFile = std::exchange(listedDocument_, document_->id()) == document_->id();
    savedSelection_ =
        sameFile && rows > 1 && rows <= mostKept ? selection() : std::vector<RecordIndex>();
}

void CollectionTable::restoreSelection() {
    std::ranges::sort(savedSelection_);
    QItemSelection rows;
    for (int row = 0; !savedSelection_.empty() && row < model_->rowCount(); ++row)
        if (std::ranges::binary_search(savedSelection_, model_->recordAt(row)))
            rows.select(model_->index(row, 0),
                        model_->index(row, CollectionModel::ColumnCount - 1));
    if (!rows.isEmpty())
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void CollectionTable::showNamesIfAny() {
    // The name column also shows why a record is unreadable.
    const bool named =
        document_->contents().hasTitles() || document_->source().records.unreadableCount() > 0;
    if (named != isColumnHidden(CollectionModel::Name))
        return;
    setColumnHidden(CollectionModel::Name, !named);
    showVerdictsIfTheyFit();
    updateGeometry();
}

/// Makes Home, End, Page Up and Page Down move in the list, even if the window uses them as
/// shortcuts.
bool CollectionTable::event(QEvent* event) {
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (event->type() == QEvent::ShortcutOverride &&
        (key == Qt::Key_PageUp || key == Qt::Key_PageDown))
        event->setAccepted(static_cast<QKeyEvent*>(event)->modifiers() == Qt::NoModifier);
    if (key != Qt::Key_Home && key != Qt::Key_End)
        return QTableView::event(event);
    if (event->type() == QEvent::KeyPress)
        setCurrentIndex(model_->index(key == Qt::Key_Home ? 0 : model_->rowCount() - 1, 0));
    event->accept();
    return true;
}

/// Only repaints the view. QTableView's version would visit every changed row, which is slow for a
/// million rows.
void CollectionTable::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/,
                                  const QList<int>& /*roles*/) {
    viewport()->update();
}

} // namespace lowbit
