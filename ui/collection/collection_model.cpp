#include "ui/collection/collection_model.h"

#include "ui/theme/theme.h"
#include "ui/wording/board_text.h"
#include "ui/wording/file_text.h"
#include "ui/wording/logic_text.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Stably, working out each key once.
template <typename KeyOf, typename Less>
void sortByKey(std::vector<RecordIndex>& rows, KeyOf keyOf, Less less) {
    std::vector<std::pair<std::invoke_result_t<KeyOf, RecordIndex>, RecordIndex>> keyed;
    keyed.reserve(rows.size());
    for (const RecordIndex index : rows)
        keyed.emplace_back(keyOf(index), index);
    std::ranges::stable_sort(keyed, less, [](const auto& pair) -> auto& { return pair.first; });
    std::ranges::transform(keyed, rows.begin(), [](const auto& pair) { return pair.second; });
}

} // namespace

CollectionModel::CollectionModel(const Document& document, const Surveyor& surveyor)
    : document_(&document), surveyor_(&surveyor), rows_(document.contents().indexes()) {
    connect(document_, &Document::sourceChanged, this, &CollectionModel::rebuild);
    connect(document_, &Document::recordsAppended, this, &CollectionModel::takeAppended);
    connect(document_, &Document::changesChanged, this, &CollectionModel::takeChanges);
    connect(surveyor_, &Surveyor::progressed, this, &CollectionModel::takeFacts,
            Qt::QueuedConnection);
}

std::optional<int> CollectionModel::rowOf(RecordIndex index) const {
    const auto found = std::ranges::find(rows_, index);
    return found == rows_.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - rows_.begin()));
}

void CollectionModel::setFilter(const Filter& filter) {
    filter_ = filter;
    rebuild();
}

void CollectionModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = static_cast<Column>(std::max(column, 0));
    sortOrder_ = order;
    rebuild();
}

void CollectionModel::rebuild() {
    beginResetModel();
    rows_ = document_->contents().indexes();
    std::erase_if(rows_, [this](RecordIndex index) { return !passes(index); });
    arrange();
    settled_ = hasNeededFacts();
    endResetModel();
}

void CollectionModel::arrange() {
    const int sign = sortOrder_ == Qt::AscendingOrder ? 1 : -1;
    if (sortColumn_ == Number) {
        if (sign < 0)
            std::ranges::reverse(rows_);
    } else if (sortColumn_ == Name) {
        sortByKey(
            rows_, [this](RecordIndex index) { return titleOf(index); },
            [sign](const QByteArray& a, const QByteArray& b) {
                return sign * a.compare(b, Qt::CaseInsensitive) < 0;
            });
    } else {
        sortByKey(
            rows_,
            [&](RecordIndex index) {
                const std::optional<int> key = keyOf(index);
                return key ? sign * *key : std::numeric_limits<int>::max();
            },
            std::less());
    }
}

bool CollectionModel::isArranged() const {
    return sortColumn_ != Number || sortOrder_ != Qt::AscendingOrder || rows_.empty() ||
           rows_.back() >= firstAdded;
}

void CollectionModel::takeAppended(RecordIndex first) {
    const Source& source = document_->source();
    if (source.complete && isArranged()) {
        rebuild();
        return;
    }
    std::vector<RecordIndex> more;
    for (RecordIndex index = first; index < source.records.size(); ++index)
        if (passes(index))
            more.push_back(index);
    if (more.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
    rows_.insert(rows_.end(), more.begin(), more.end());
    endInsertRows();
}

/// An edit leaves its row in place, so that the list does not move under the person's hands.
void CollectionModel::takeChanges(const Changes& before) {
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

bool CollectionModel::hasNeededFacts() const {
    if (sortColumn_ == Difficulty || filter_.level)
        return surveyor_->isFinished();
    return (sortColumn_ != Status && !filter_.verdict) || surveyor_->hasAllVerdicts();
}

void CollectionModel::takeFacts() {
    if (!settled_ && (hasNeededFacts() || surveyor_->isPaused()))
        rebuild();
    else
        refreshCells();
}

void CollectionModel::refreshCells() {
    if (!rows_.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1), {Qt::DisplayRole});
}

bool CollectionModel::passes(RecordIndex index) const {
    if (filter_.unreadableOnly && document_->contents().isReadable(index))
        return false;
    if (filter_.verdict && surveyor_->factsOf(index).verdict != filter_.verdict)
        return false;
    if (const auto grade = filter_.level ? surveyor_->factsOf(index).grade : std::nullopt;
        filter_.level && (!grade || grade->rating.level() != filter_.level))
        return false;
    return filter_.text.isEmpty() ||
           document_->contents().numberOf(index) == filter_.text.toUInt() ||
           QString::fromUtf8(titleOf(index)).contains(filter_.text, Qt::CaseInsensitive);
}

QByteArray CollectionModel::titleOf(RecordIndex index) const {
    const auto& puzzles = document_->contents().changes.puzzles;
    if (const auto changed = puzzles.find(index); changed != puzzles.end())
        return changed->title.toUtf8();
    const QByteArrayView title = document_->source().records.title(index);
    return QByteArray::fromRawData(title.data(), title.size());
}

std::optional<int> CollectionModel::keyOf(RecordIndex index) const {
    const Contents& contents = document_->contents();
    if (!contents.isReadable(index))
        return std::nullopt;
    if (sortColumn_ == Clues)
        return contents.clueCount(index);
    const Surveyor::Facts facts = surveyor_->factsOf(index);
    if (sortColumn_ == Difficulty) {
        const bool beyondLogic = facts.graded && !facts.grade && facts.verdict == Verdict::Unique &&
                                 contents.clueCount(index) < 81;
        return facts.grade   ? std::optional<int>(facts.grade->rating.tenths)
               : beyondLogic ? std::optional(1000)
                             : std::nullopt;
    }
    return facts.verdict ? std::optional(static_cast<int>(*facts.verdict)) : std::nullopt;
}

QString CollectionModel::textOf(RecordIndex index, Column column) const {
    const Contents& contents = document_->contents();
    if (column == Number)
        return BoardText::number(document_->contents().numberOf(index));
    if (!contents.isReadable(index))
        return column == Name
                   ? FileText::describe(contents.record(index).error.value_or(ReadError{}))
               : column == Status ? tr("Unreadable")
                                  : QString();
    if (column == Name)
        return QString::fromUtf8(titleOf(index));
    if (column == Clues)
        return QString::number(contents.clueCount(index));
    const Surveyor::Facts facts = surveyor_->factsOf(index);
    if (column == Difficulty)
        return facts.grade                        ? LogicText::brief(facts.grade->rating)
               : !facts.graded                    ? "…"
               : facts.verdict == Verdict::Unique ? tr("Unrated")
                                                  : QString();
    const std::array verdicts{tr("Unique"), tr("Several"), tr("None"), tr("Clash")};
    return facts.verdict ? verdicts.at(static_cast<std::size_t>(*facts.verdict)) : "…";
}

QVariant CollectionModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const RecordIndex record = recordAt(index.row());
    const auto column = static_cast<Column>(index.column());
    if (!document_->contents().holds(record))
        return {}; // The document has moved on, and this model is about to hear of it.
    if (role == Qt::DisplayRole)
        return textOf(record, column);
    if (const auto grade = surveyor_->factsOf(record).grade;
        role == Qt::ToolTipRole && column == Difficulty && grade)
        return LogicText::describe(*grade);
    if (role == Qt::TextAlignmentRole && column == Clues)
        return (Qt::AlignHCenter | Qt::AlignVCenter).toInt();
    if (role == Qt::ForegroundRole && column == Status &&
        surveyor_->factsOf(record).verdict != Verdict::Unique)
        return textOf(record, column) == u"…" ? Theme::current().muted : Theme::current().danger;
    return {};
}

QVariant CollectionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("No."), tr("Name"), tr("Clues"), tr("Verdict"), tr("Rating")}.value(
        section);
}

} // namespace lowbit
