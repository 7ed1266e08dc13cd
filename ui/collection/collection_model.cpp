#include "ui/collection/collection_model.h"

#include "core/wording/board_text.h"
#include "core/wording/file_text.h"
#include "core/wording/logic_text.h"
#include "ui/theme/theme.h"

#include <algorithm>

namespace lowbit {

CollectionModel::CollectionModel(const Document& document, const CollectionChecker& checker)
    : document_(&document), checker_(&checker), listed_(document, checker),
      rows_(document.contents().indexes()) {
    connect(document_, &Document::sourceChanged, this, &CollectionModel::rebuild);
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
    listed_.setFilter(filter);
    rebuild();
}

void CollectionModel::sort(int column, Qt::SortOrder order) {
    using Key = ListedRecords::Key;
    constexpr std::array<Key, ColumnCount> keys{Key::Number,  Key::Name,   Key::Clues,
                                                Key::Verdict, Key::Rating, Key::Technique};
    listed_.setOrder(keys.at(static_cast<std::size_t>(std::max(column, 0))), order);
    rebuild();
}

void CollectionModel::rebuild() {
    beginResetModel();
    rows_ = listed_.records();
    final_ = listed_.hasNeededFacts();
    hadAllLevels_ = checker_->hasAllLevels();
    endResetModel();
}

void CollectionModel::handleAppended(RecordIndex first) {
    const Source& source = document_->source();
    const bool belongAtEnd = listed_.isInFileOrder() && !rows_.empty() && rows_.back() < firstAdded;
    if (source.complete && !belongAtEnd) {
        rebuild();
        return;
    }
    std::vector<RecordIndex> more;
    for (RecordIndex index = first; index < source.records.size(); ++index)
        if (listed_.passes(index))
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
    if (now.removed != before.removed || added(now) != added(before))
        rebuild();
    else
        refreshCells();
}

void CollectionModel::handleNewFacts() {
    // Grading with nested chains can take hours, so the rows are also rebuilt once all levels are
    // known.
    const bool hasNewLevels =
        !std::exchange(hadAllLevels_, checker_->hasAllLevels()) && hadAllLevels_;
    if (!final_ && (listed_.hasNeededFacts() || hasNewLevels || checker_->isPaused()))
        rebuild();
    else
        refreshCells();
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
               : column == Status ? tr("Unreadable")
                                  : QString();
    if (column == Name)
        return QString::fromUtf8(contents.title(index));
    if (column == Clues)
        return QString::number(contents.clueCount(index));
    const CollectionChecker::Facts facts = checker_->factsOf(index);
    if (column == Hardest)
        return facts.grade ? LogicText::name(facts.grade->technique) : QString();
    if (column == Difficulty)
        return facts.grade ? LogicText::brief(facts.grade->rating)
               : facts.grading == CollectionChecker::Grading::NotStarted ? "…"
               : facts.awaitsNesting() ? LogicText::name(Level::Extreme)
                                       : QString();
    const std::array verdicts{tr("Unique"), tr("Several"), tr("No solution"), tr("Clash")};
    return facts.verdict ? verdicts.at(static_cast<std::size_t>(*facts.verdict)) : "…";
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
