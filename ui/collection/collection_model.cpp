#include "ui/collection/collection_model.h"

#include "core/wording/board_text.h"
#include "core/wording/file_text.h"
#include "core/wording/logic_text.h"
#include "ui/theme/theme.h"

#include <QTextDocument>

#include <algorithm>

namespace lowbit {
namespace {

/// Sorting this many table rows takes only a few milliseconds, so no background job is needed.
constexpr std::size_t mostRowsWithoutJob = 5000;

} // namespace

CollectionModel::CollectionModel(const Document& document, const CollectionChecker& checker)
    : document_(&document), checker_(&checker), rows_(document.contents().indexes()) {
    connect(document_, &Document::sourceChanged, this, [this] {
        filter_ = {};
        order_ = {};
        rebuild();
    });
    connect(document_, &Document::recordsAppended, this, &CollectionModel::handleAppended);
    connect(document_, &Document::changesChanged, this, &CollectionModel::handleChanges);
    connect(checker_, &CollectionChecker::progressed, this, &CollectionModel::handleNewFacts,
            Qt::QueuedConnection);
}

std::optional<int> CollectionModel::rowOf(RecordIndex index) const {
    const auto found = std::ranges::find(rows_, index);
    return found == rows_.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - rows_.begin()));
}

void CollectionModel::setFilter(const ListedRecords::Filter& filter) {
    if (std::exchange(filter_, filter) != filter)
        rebuild();
}

void CollectionModel::sort(int column, Qt::SortOrder order) {
    using Key = ListedRecords::Key;
    constexpr std::array<Key, ColumnCount> keys{Key::Number,  Key::Name,   Key::Clues,
                                                Key::Verdict, Key::Rating, Key::Technique};
    order_ = {keys.at(static_cast<std::size_t>(std::max(column, 0))), order};
    rebuild();
}

ListedRecords CollectionModel::listedRecords() const {
    return {document_->contents(), checker_->facts(), filter_, order_};
}

bool CollectionModel::hasNeededFacts() const {
    using Key = ListedRecords::Key;
    const bool needsGrades = order_.key == Key::Rating || order_.key == Key::Technique ||
                             filter_.technique || filter_.unratedOnly;
    const bool needsVerdicts = order_.key == Key::Verdict || filter_.verdict || filter_.flawedOnly;
    if (!needsGrades && !filter_.level && !needsVerdicts)
        return true;
    return checker_->hasCheckedChanges() && (needsGrades     ? checker_->isFinished()
                                             : filter_.level ? checker_->hasAllLevels()
                                                             : checker_->hasAllVerdicts());
}

void CollectionModel::rebuild() {
    hadAllLevels_ = checker_->hasAllLevels();
    const bool isFinal = hasNeededFacts();
    isArranging_ = (isFiltered() || order_ != ListedRecords::Order()) &&
                   document_->contents().size() > mostRowsWithoutJob;
    if (!isArranging_) {
        job_.cancel();
        setRows(listedRecords().records(), isFinal);
        return;
    }
    job_.start([listed = listedRecords()](
                   const Cancelled& cancelled) { return listed.records(cancelled); },
               [this, isFinal, loaded = document_->source().records.size(),
                wasPaused = checker_->isPaused()](const std::vector<RecordIndex>& rows) {
                   isArranging_ = false;
                   setRows(rows, isFinal);
                   // While the job ran, more records may have been loaded, and more verdicts and
                   // ratings found.
                   appendRows(loaded);
                   if (!wasPaused)
                       handleNewFacts();
               });
    emit arrangingStarted();
}

void CollectionModel::setRows(std::vector<RecordIndex> rows, bool isFinal) {
    beginResetModel();
    rows_ = std::move(rows);
    final_ = isFinal;
    endResetModel();
}

void CollectionModel::handleAppended(RecordIndex first) {
    const bool belongAtEnd = !isArranging_ && order_ == ListedRecords::Order() && !rows_.empty() &&
                             rows_.back() < firstAdded;
    if (document_->source().complete && !belongAtEnd)
        rebuild();
    else if (!isArranging_)
        appendRows(first);
}

void CollectionModel::appendRows(RecordIndex first) {
    const ListedRecords listed = listedRecords();
    std::vector<RecordIndex> more;
    for (RecordIndex index = first; index < document_->source().records.size(); ++index)
        if (listed.passes(index))
            more.push_back(index);
    if (more.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
    rows_.insert(rows_.end(), more.begin(), more.end());
    endInsertRows();
}

/// Rebuilds the rows only if puzzles were added or removed. An edited puzzle keeps its row, so that
/// the list does not move while the user is typing.
void CollectionModel::handleChanges(const Changes& before) {
    const auto added = [](const Changes& changes) {
        return changes.puzzles.keys().mid(
            std::distance(changes.puzzles.begin(), changes.puzzles.lowerBound(firstAdded)));
    };
    const Changes& now = document_->contents().changes;
    if (now.removed == before.removed && added(now) == added(before)) {
        refreshCells();
        return;
    }
    rebuild();
    if (!isArranging_)
        return;
    // Take out the rows of removed puzzles at once. Otherwise the user could run a command on such
    // a row while the background job is still sorting.
    std::vector<RecordIndex> held = rows_;
    if (std::erase_if(
            held, [this](RecordIndex index) { return !document_->contents().holds(index); }) > 0)
        setRows(std::move(held), final_);
}

void CollectionModel::handleNewFacts() {
    // The ratings of the hardest puzzles can take hours, but all levels are known much sooner. So
    // the rows are also rebuilt as soon as all levels are known.
    const bool hasNewLevels = !hadAllLevels_ && checker_->hasAllLevels();
    if (!final_ && !isArranging_ && (hasNeededFacts() || hasNewLevels || checker_->isPaused()))
        rebuild();
    else
        refreshCells();
}

QStringList CollectionModel::verdictWords() {
    return {tr("Unique"), tr("Several"), tr("No solution"), tr("Clash"), tr("Unreadable")};
}

void CollectionModel::refreshCells() {
    if (!rows_.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1), {Qt::DisplayRole});
}

QString CollectionModel::textOf(RecordIndex index, Column column) const {
    const Contents& contents = document_->contents();
    if (column == Number)
        return BoardText::number(document_->contents().numberOf(index));
    if (!contents.isReadable(index))
        return column == Name     ? FileText::describe(contents.record(index).error.value())
               : column == Status ? verdictWords().last()
                                  : QString();
    if (column == Name)
        return QString::fromUtf8(contents.title(index));
    if (column == Clues)
        return QString::number(contents.clueCount(index));
    const PuzzleFacts facts = checker_->factsOf(index);
    if (column == Hardest)
        return facts.grade ? LogicText::name(facts.grade->technique) : QString();
    // Only classic puzzles have ratings, so the column is free to name any other board.
    if (column == Difficulty && !facts.grade && !contents.givens(index).board().isClassic())
        return BoardText::name(contents.givens(index).board());
    if (column == Difficulty)
        return facts.grade ? LogicText::brief(facts.grade->rating)
               : facts.grading == PuzzleFacts::Grading::NotStarted ? "…"
               : facts.awaitsNesting()                             ? LogicText::name(Level::Extreme)
                                                                   : QString();
    return facts.verdict ? verdictWords().at(static_cast<qsizetype>(*facts.verdict)) : "…";
}

QVariant CollectionModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const RecordIndex record = recordAt(index.row());
    if (!document_->contents().holds(record))
        // The record has been removed, but this model has not received the document's signal yet.
        return {};
    const bool showsVerdict = showsVerdictsInRatingColumn_ && index.column() == Difficulty &&
                              checker_->factsOf(record).verdict != Verdict::Unique;
    const Column column = showsVerdict ? Status : static_cast<Column>(index.column());
    if (role == Qt::DisplayRole)
        return textOf(record, column);
    if (const auto grade = checker_->factsOf(record).grade;
        role == Qt::ToolTipRole && (column == Difficulty || column == Hardest) && grade)
        return LogicText::describe(*grade);
    // Qt may read a tooltip as HTML, so special characters in the puzzle's name are escaped.
    if (role == Qt::ToolTipRole && column == Name && !textOf(record, column).isEmpty())
        return Qt::convertFromPlainText(textOf(record, column));
    if (role == Qt::TextAlignmentRole && column == Clues)
        return (Qt::AlignHCenter | Qt::AlignVCenter).toInt();
    if (role == Qt::ForegroundRole && column == Status &&
        checker_->factsOf(record).verdict != Verdict::Unique)
        return textOf(record, column) == u"…" ? Theme::current().muted : Theme::current().danger;
    return {};
}

QVariant CollectionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("No."),     tr("Name"),   tr("Clues"),
                       tr("Verdict"), tr("Rating"), tr("Technique")}
        .value(section);
}

} // namespace lowbit
