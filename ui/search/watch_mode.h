#pragma once

#include "ui/board/mode.h"
#include "ui/search/breakpoint_commands.h"
#include "ui/search/presentation.h"
#include "ui/search/search_commands.h"
#include "ui/search/search_export.h"

#include <QPointer>

namespace lowbit {

/// The mode in which the person watches the search. The search runs only while this mode is active,
/// and it never changes the document.
class WatchMode : public Mode {
    Q_OBJECT

public:
    WatchMode(Document& document, BoardModel& board, Exporter& exporter, Commands& commands,
              Notifier& notifier, QWidget* window, QObject* parent);
    Q_DISABLE_COPY_MOVE(WatchMode)
    ~WatchMode() override { delete presentation_; }

    Scene scene() const override { return state_.scene(); }
    bool givesAnswerAway() const override { return true; }
    bool showsOtherPuzzle() const override { return state_.showsOtherPuzzle(); }
    QWidget* panel() const override { return panel_; }
    QWidget* footer() const override { return transport_; }
    bool handle(Input input) override;
    void click(Cell cell, Digit candidate) override;

    /// Sets the records on which the Chart view runs the strategies. They are in the order in which
    /// the list of puzzles shows them.
    void setListed(const std::vector<RecordIndex>& records);
    SearchState& state() { return state_; }
    void endPresentation() { present(false); }

signals:
    /// Emitted when the user gives the command Stop (Esc) while no full-screen presentation is
    /// open.
    void stopped();
    void presentingChanged();

private:
    void registerCommands();
    void inspect(Cell cell);
    void present(bool on);
    /// Returns up to `most` records from the start of the list given to setListed(). Records that
    /// could not be read as puzzles are skipped.
    std::vector<RecordIndex> searchable(std::size_t most) const;
    SearchExport::Uncharted uncharted() const;
    void updateTrials();

    Document* document_;
    BoardModel* board_;
    Commands* commands_;
    Notifier* notifier_;
    QWidget* window_;
    std::vector<RecordIndex> listed_;
    SearchState state_{this};
    SearchCommands searchCommands_{state_, cursor(), *commands_, *notifier_, window_, this};
    BreakpointCommands breakpoints_{state_, cursor(), *commands_, window_, this};
    SearchPanel* panel_ = new SearchPanel(state_, commands_);
    TransportBar* transport_ = new TransportBar(state_, *commands_);
    SearchExport exports_;
    QPointer<Presentation> presentation_;
};

} // namespace lowbit
