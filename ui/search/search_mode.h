#pragma once

#include "ui/board/mode.h"
#include "ui/search/log_opener.h"
#include "ui/search/presentation.h"
#include "ui/search/search_export.h"

#include <QPointer>

namespace lowbit {

/// Watching the search. It runs only while this mode is on, and never changes the document.
class SearchMode : public Mode {
    Q_OBJECT

public:
    SearchMode(Document& document, BoardModel& board, Exporter& exporter, Notifier& notifier,
               QWidget* window, QObject* parent = nullptr);
    Q_DISABLE_COPY_MOVE(SearchMode)
    ~SearchMode() override { delete presentation_; }

    Scene scene() const override { return lab_.scene(); }
    bool handle(Input input) override;
    void click(Cell cell, Digit candidate) override;
    QWidget* panel() const override { return panel_; }
    QWidget* footer() const override { return transport_; }

    /// Plays forwards. The mode must be active.
    void play() { lab_.playback().play(Direction::Forward); }
    /// The records that the chart runs the strategies on, in the order of their list.
    void setListed(const std::vector<RecordIndex>& records);
    /// Shows a log of a search on the puzzle that is on the board.
    void replay(const Replay& replay);
    void endPresentation() { present(false); }

    QList<QAction*> actions() const { return actions_.searchMenu(); }
    QList<QAction*> logActions() const { return QList{openLog_} + actions_.buttons().log; }
    QList<QAction*> viewActions() const;
    QList<QAction*> exportActions() const { return exports_.actions(); }

signals:
    void stopped();

private:
    void inspect(Cell cell);
    void present(bool on);
    /// The listed records that can be searched, up to `most` of them.
    std::vector<RecordIndex> searchable(std::size_t most) const;
    SearchExport::Uncharted uncharted() const;
    void updateTrials();

    Document* document_;
    BoardModel* board_;
    Notifier* notifier_;
    QWidget* window_;
    std::vector<RecordIndex> listed_;
    SearchLab lab_{this};
    SearchActions actions_{lab_, [this] { return cursor(); }, window_, this};
    SearchPanel* panel_ = new SearchPanel(lab_, &actions_.buttons());
    TransportBar* transport_ = new TransportBar(lab_, actions_.buttons());
    SearchExport exports_;
    LogOpener logs_{lab_, *notifier_, window_, this};
    QAction* openLog_ =
        makeAction(this, tr("&Replay a Log…"), Qt::CTRL | Qt::Key_R, [this] { logs_.ask(); });
    QPointer<Presentation> presentation_;
};

} // namespace lowbit
