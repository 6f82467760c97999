<?xml version="1.0" encoding="UTF-8"?>
<!-- A ferry's day. Паром. -->
<root BTCPP_format="4" main_tree_to_execute = "Day">
    <include path="./parts/cargo.xml"/>

    <BehaviorTree ID="Day">
        <Control ID="Sequence" name="Рейс">
            <Condition ID="TideIsHigh"/>   <!-- asked on every tick -->
            <Load/>
            <Repeat num_cycles="{crossings}">
                <Action ID="Sail" _skipIf="fog && wind &gt; 5&#10;|| night"/>
            </Repeat>
            <EveryOtherDay>
                <SubTree ID="Paint" _autoremap="true"/>
            </EveryOtherDay>
        </Control>
    </BehaviorTree>

    <TreeNodesModel>
        <Condition ID="HoldIsFull"/>
        <Decorator ID="EveryOtherDay"/>
    </TreeNodesModel>
</root>
