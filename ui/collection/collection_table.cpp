#include "ui/collection/collection_table.h"

#include "core/wording/board_text.h"
#include "core/wording/logic_text.h"
#include "ui/parts/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace lowbit {
namespace {

constexpr std::size_t mostRowsOfShortList = 20;

// The unit of these widths is the width of one digit in the table's font.
constexpr int nameDigits = 10;
constexpr int spareNameDigits = 6;
constexpr int techniqueDigits = 17;
constexpr int wideWindowDigits = 190;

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
                const QScopedValueRollback choosing(isChoosing_, true);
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
    // The size hint depends on the puzzles, and on the width of the window.
    connect(document_, &Document::sourceChanged, this, &QWidget::updateGeometry);
    connect(document_, &Document::currentChanged, this, &CollectionTable::followDocument);
    connect(document_, &Document::statusChanged, this, &CollectionTable::fitColumns);
    connect(document_, &Document::recordsAppended, this, &CollectionTable::fitColumns);
    followDocument();
    fitColumns();
}

void CollectionTable::setUpHeader() {
    QHeaderView* header = horizontalHeader();
    // The header gets an empty selection model. With the table's selection model, the header would
    // scan every selected row each time it is painted.
    header->setSelectionModel(new QItemSelectionModel(model_, this));
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setMinimumSectionSize(digitsWide(*this, 4));

    const auto inFileOrder = [header] {
        header->setSortIndicator(CollectionModel::Number, Qt::AscendingOrder);
    };
    inFileOrder();
    setSortingEnabled(true);
    connect(document_, &Document::sourceChanged, this, inFileOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &QTableView::scrollToTop);
}

bool CollectionTable::isLong() const {
    return document_->contents().size() > mostRowsOfShortList;
}

bool CollectionTable::hasNames() const {
    // The name column also shows why a record is unreadable.
    return document_->contents().hasTitles() || document_->source().records.unreadableCount() > 0;
}

int CollectionTable::widthFor(CollectionModel::Column column) const {
    const Contents& contents = document_->contents();
    QStringList texts{model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()};
    switch (column) {
    case CollectionModel::Name:
        return hasNames() ? digitsWide(*this, nameDigits) : 0;
    case CollectionModel::Hardest:
        return digitsWide(*this, techniqueDigits);
    case CollectionModel::Number:
        texts.first() += "0"; // The extra character leaves space for the sort arrow.
        texts << BoardText::number(
            contents.source.complete ? contents.numberOf(contents.nextAdded()) : 1'000'000);
        break;
    case CollectionModel::Difficulty:
        for (const Level level : allLevels)
            texts << LogicText::name(level) + (level == Level::Extreme ? " 00.0" : " 0.0");
        [[fallthrough]];
    case CollectionModel::Status:
        texts << CollectionModel::verdictWords();
        break;
    default:
        break;
    }
    constexpr int padding = 16;
    int widest = 0;
    for (const QString& text : texts)
        widest = std::max(widest, fontMetrics().horizontalAdvance(text));
    return widest + padding;
}

int CollectionTable::widthOfMainColumns() const {
    return widthFor(CollectionModel::Number) + widthFor(CollectionModel::Name) +
           widthFor(CollectionModel::Difficulty) + verticalScrollBar()->sizeHint().width();
}

QSize CollectionTable::sizeHint() const {
    int width = widthOfMainColumns() + widthFor(CollectionModel::Clues) +
                digitsWide(*this, hasNames() ? spareNameDigits : 0);
    if (isLong())
        width += widthFor(CollectionModel::Hardest);
    // On a laptop the board needs the space, so only a wide window gets the verdict column.
    if (isLong() && window()->width() >= digitsWide(*this, wideWindowDigits))
        width += widthFor(CollectionModel::Status) + digitsWide(*this, 4);
    return {width, QTableView::sizeHint().height()};
}

void CollectionTable::resizeEvent(QResizeEvent* event) {
    fitColumns();
    QTableView::resizeEvent(event);
}

void CollectionTable::fitColumns() {
    using enum CollectionModel::Column;
    int room = width() - widthOfMainColumns();
    const auto takeRoomFor = [&](CollectionModel::Column column) {
        const bool fits = widthFor(column) <= room;
        room -= fits ? widthFor(column) : 0;
        return fits;
    };
    std::array<bool, ColumnCount> shown{};
    shown[Number] = shown[Difficulty] = true;
    shown[Name] = hasNames();
    shown[Clues] = takeRoomFor(Clues);
    shown[Hardest] = takeRoomFor(Hardest);
    room -= digitsWide(*this, hasNames() ? spareNameDigits : 0);
    shown[Status] = shown[Hardest] && takeRoomFor(Status);
    // Set the column widths only if other columns are shown than before, or if the numbers need
    // another width. Otherwise a width that the user has set by dragging would be lost.
    if (const ColumnLayout layout{shown, widthFor(Number)};
        layout == std::exchange(layout_, layout))
        return;

    model_->setShowsVerdictsInRatingColumn(!shown[Status]);
    const auto stretched = shown[Name] ? Name : shown[Hardest] ? Hardest : Difficulty;
    for (const auto column : {Number, Name, Clues, Status, Difficulty, Hardest}) {
        setColumnHidden(column, !shown.at(column));
        horizontalHeader()->setSectionResizeMode(
            column, column == stretched ? QHeaderView::Stretch : QHeaderView::Interactive);
        if (column != stretched)
            setColumnWidth(column, widthFor(column));
    }
    updateGeometry();
}

std::vector<RecordIndex> CollectionTable::selection() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    // After Select All there may be a million rows, which are already in order. This test avoids
    // sorting them.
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
    // A selection of more rows than this is not restored, because painting would become slow. After
    // sorting, each selected row may be a separate QItemSelectionRange, and the view checks every
    // range when it paints.
    constexpr int mostKept = 5000;
    int rows = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        rows += range.height();
    const bool sameFile = std::exchange(listedDocument_, document_->id()) == document_->id();
    savedSelection_ =
        sameFile && rows > 1 && rows <= mostKept ? selection() : std::vector<RecordIndex>();
}

void CollectionTable::restoreSelection() {
    if (savedSelection_.empty())
        return;
    // Store one flag for each puzzle number. Looking up a flag is much faster than searching
    // savedSelection_ for each of a million rows.
    const Contents& contents = document_->contents();
    std::vector<bool> wasSelected(contents.numberOf(contents.nextAdded()));
    for (const RecordIndex record : savedSelection_)
        if (contents.holds(record))
            wasSelected[contents.numberOf(record)] = true;
    QItemSelection rows;
    for (int row = 0, count = model_->rowCount(); row < count; ++row) {
        const int first = row;
        while (row < count && wasSelected[contents.numberOf(model_->recordAt(row))])
            ++row;
        if (row > first)
            rows.select(model_->index(first, 0),
                        model_->index(row - 1, CollectionModel::ColumnCount - 1));
    }
    if (!rows.isEmpty())
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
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
