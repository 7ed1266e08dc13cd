#include "ui/collection/surveyor.h"

namespace lowbit {
namespace {

constexpr RecordIndex verdictBatch = 4000;

} // namespace

Surveyor::Surveyor(const Document& document) : document_(&document) {
    connect(document_, &Document::sourceChanged, this, &Surveyor::restart);
    connect(document_, &Document::recordsAppended, this, &Surveyor::surveyNext);
    connect(document_, &Document::changesChanged, this, [this] {
        surveyChanged();
        surveyNext();
    });
}

Surveyor::Facts Surveyor::factsOf(RecordIndex index) const {
    const auto& puzzles = document_->contents().changes.puzzles;
    if (const auto changed = puzzles.find(index); changed != puzzles.end()) {
        const auto known = ofChanged_.find(changed->position.clues.bytes());
        return known == ofChanged_.end() ? Facts{} : known->second;
    }
    return index < judged() && document_->contents().isReadable(index) ? ofRecords_[index]
                                                                       : Facts{};
}

bool Surveyor::isFinished() const {
    return document_->source().complete && judged() == document_->source().records.size();
}

void Surveyor::setPaused(bool paused) {
    paused_ = paused;
    records_.cancel();
    busy_ = false;
    surveyNext();
    emit progressed();
}

void Surveyor::restart() {
    ofRecords_ = {};
    ofChanged_.clear();
    setPaused(false);
    surveyChanged();
}

std::vector<Surveyor::Facts> Surveyor::survey(const std::vector<Grid>& puzzles,
                                              const Cancelled& cancelled) {
    std::vector<Facts> facts;
    for (const Answer& answer : solveAll(puzzles, {.limit = 2, .cancelled = cancelled}))
        facts.push_back({verdictOf(puzzles[facts.size()], answer)});
    return facts;
}

void Surveyor::surveyNext() {
    const Collection& records = document_->source().records;
    // Loading has the spare core first.
    const bool mayRun = judged() == 0 || document_->source().complete;
    if (busy_ || paused_ || !mayRun || judged() == records.size() ||
        !document_->contents().isCollection())
        return;
    std::vector<Grid> puzzles;
    for (RecordIndex index = judged(); index < std::min(records.size(), judged() + verdictBatch);
         ++index)
        puzzles.push_back(records.clues(index));

    busy_ = true;
    records_.start([this, puzzles = std::move(puzzles)](const Worker::Job& job) {
        job.reply([this, facts = survey(puzzles, job.cancellation())] {
            ofRecords_.insert(ofRecords_.end(), facts.begin(), facts.end());
            busy_ = false;
            surveyNext();
            emit progressed();
        });
    });
}

void Surveyor::surveyChanged() {
    std::vector<Grid> puzzles;
    for (const Puzzle& puzzle : document_->contents().changes.puzzles)
        if (!ofChanged_.contains(puzzle.position.clues.bytes()))
            puzzles.push_back(puzzle.position.clues);
    if (puzzles.empty() || !document_->contents().isCollection())
        return;
    changed_.start([this, puzzles = std::move(puzzles)](const Worker::Job& job) {
        job.reply([this, puzzles, facts = survey(puzzles, job.cancellation())] {
            for (std::size_t index = 0; index < puzzles.size(); ++index)
                ofChanged_[puzzles[index].bytes()] = facts[index];
            emit progressed();
        });
    });
}

} // namespace lowbit
